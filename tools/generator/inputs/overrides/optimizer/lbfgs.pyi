from collections import defaultdict
from collections.abc import Callable
from typing import Any, Literal

from typing_extensions import TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.optimizer.lr import LRScheduler

_LossT = TypeVar("_LossT", bound=Tensor | float)

class LBFGS:
    learning_rate: float
    max_eval: int
    state: defaultdict[str, Any]
    @amend
    def __init__(
        learning_rate: float | LRScheduler,
        line_search_fn: Literal["strong_wolfe"] | None,
    ): ...
    def state_dict(self) -> dict[str, Any]: ...
    def step(self, closure: Callable[[], _LossT]) -> _LossT: ...
