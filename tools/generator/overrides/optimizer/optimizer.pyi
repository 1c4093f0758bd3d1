from collections.abc import Iterator, Mapping, Sequence, Set as AbstractSet, ValuesView
from typing import Any

from generator.markers import added, amend
from typing_extensions import TypeAlias

from paddle import Tensor
from paddle.nn import ParameterList
from paddle.nn.clip import ClipGradBase

# A group has "params" and settings of several types, and may carry keys of the user's own.
_ParameterGroup: TypeAlias = Mapping[str, object]
# Any iterable but a tensor or a dict, which are refused.
_Parameters: TypeAlias = (
    Sequence[Tensor | _ParameterGroup]
    | Iterator[Tensor | _ParameterGroup]
    | ValuesView[Tensor | _ParameterGroup]
    | AbstractSet[Tensor]
    | ParameterList
)

class Optimizer:
    # Training loops know which of its forms each of these has, and use it without a test.
    _learning_rate: Any
    _parameter_list: list[Any]
    _param_groups: list[Any]
    _grad_clip: ClipGradBase | Any
    @amend
    def __init__(parameters: _Parameters | None): ...
    @added
    def clear_gradients(self, set_to_zero: bool = True) -> None: ...
    def state_dict(self) -> dict[str, Any]: ...  # tensors, and dicts for the scheduler and the master weights
    def set_state_dict(self, state_dict: dict[str, Any]) -> None: ...
