from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set as AbstractSet, ValuesView
from typing import Any, TypedDict

from typing_extensions import TypeAlias

from generator.inputs.markers import added, amend
from paddle import Tensor
from paddle.nn import ParameterList
from paddle.nn.clip import ClipGradBase
from paddle.optimizer.fusion_utils import FusionStorage

# A group has "params" and settings of several types, and may carry keys of the user's own.
_ParameterGroup: TypeAlias = Mapping[str, object]
# Any iterable but a tensor or a dict, which are refused.
_Parameters: TypeAlias = (
    Sequence[Tensor | _ParameterGroup]
    | Iterator[Tensor]
    | Iterator[_ParameterGroup]
    | ValuesView[Tensor | _ParameterGroup]
    | AbstractSet[Tensor]
    | ParameterList
)

# Where one tensor lies in the fused buffer.
class _FusedSpan(TypedDict):
    start: int
    end: int
    name: str
    shape: list[int]

class Optimizer:
    merged_model_params: dict[str, Tensor] | Any
    fusion_storage: FusionStorage | Any
    # Training loops know which of its forms each of these has, and use it without a test.
    _learning_rate: Any
    _parameter_list: list[Any]
    _param_groups: list[Any]
    _grad_clip: ClipGradBase | Any
    _accumulators: defaultdict[str, dict[str, Tensor]]
    _master_weights: dict[str, Tensor]
    @amend
    def __init__(parameters: _Parameters | None): ...
    @added
    def clear_gradients(self, set_to_zero: bool = True) -> None: ...
    # Tensors, and dicts for the scheduler and the master weights.
    def state_dict(self) -> dict[str, Any]: ...
    def set_state_dict(self, state_dict: dict[str, Any]) -> None: ...
    def set_merged_model_params(self, merged_model_params: Mapping[str, Tensor]) -> None: ...
    def _add_param_group(self, param_group: dict[str, Any]) -> None: ...
    @amend
    def _add_accumulator(name: str, param: Tensor, fill_value: float) -> Tensor: ...
    def _get_accumulator(self, name: str, param: Tensor) -> Tensor: ...
    @property
    def fused_buffer_version(self) -> int: ...
    @property
    def fused_states_buffer(self) -> Tensor | None: ...
    @property
    def fused_states_buffer_ipc_meta(self) -> tuple[Any, ...] | None: ...
    @property
    def fused_states_accumulators_meta(self) -> dict[str, dict[str, _FusedSpan]] | None: ...
    @property
    def fused_states_master_weights_meta(self) -> dict[str, _FusedSpan] | None: ...
