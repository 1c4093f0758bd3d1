from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy.typing as npt
from typing_extensions import TypeAlias

from generator.inputs.markers import amend, exact
from paddle import Tensor
from paddle._typing import TensorOrTensors
from paddle.hapi.model_summary import _InputSize
from paddle.io import Dataset

_InputBatch: TypeAlias = Tensor | npt.NDArray[Any] | Sequence[Tensor | npt.NDArray[Any]]
_Batches: TypeAlias = Dataset[object] | Iterable[object]

class Model:
    num_iters: int | Any
    @exact  # the arguments are passed on to the network
    def parameters(self, include_sublayers: bool = True) -> list[Tensor]: ...
    @amend
    def prepare(loss: Callable[..., TensorOrTensors] | None): ...
    # The losses, or a pair of losses and metrics if `prepare` was given any.
    @amend
    def train_batch() -> Sequence[Any]: ...
    @amend
    def eval_batch() -> Sequence[Any]: ...
    @amend
    def fit(train_data: _Batches | None, eval_data: _Batches | None): ...
    @amend
    def evaluate(eval_data: _Batches) -> dict[str, Any]: ...
    @amend
    def summary(input_size: _InputSize | None): ...
