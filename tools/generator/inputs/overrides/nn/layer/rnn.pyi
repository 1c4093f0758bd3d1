from collections.abc import Sequence
from typing import Any, Generic, Literal, overload

from typing_extensions import TypeAlias, TypeVar

from generator.inputs.markers import added, amend
from paddle import Tensor
from paddle._typing import NestedStructure, RNNDirection, TensorOrTensors
from paddle.nn import Layer

_LSTMState: TypeAlias = tuple[Tensor, Tensor]
# The state of the cell. A user's cell may have any nesting of tensors as its state.
_StateT = TypeVar("_StateT", default=Any, covariant=True)

class RNNCellBase:
    @amend
    def get_initial_states(batch_ref: NestedStructure[Tensor]) -> Any: ...
    @property
    def state_shape(self) -> Sequence[Any]: ...
    @property
    def state_dtype(self) -> object: ...

class SimpleRNNCell:
    weight_ih: Tensor
    weight_hh: Tensor
    bias_ih: Tensor
    bias_hh: Tensor
    @amend
    def __init__(activation: Literal["tanh", "relu"]): ...
    @amend
    def forward() -> tuple[Tensor, Tensor]: ...

class LSTMCell:
    weight_ih: Tensor
    weight_hh: Tensor
    weight_ho: Tensor
    bias_ih: Tensor
    bias_hh: Tensor
    @amend
    def forward() -> tuple[Tensor, _LSTMState]: ...

class GRUCell:
    weight_ih: Tensor
    weight_hh: Tensor
    bias_ih: Tensor
    bias_hh: Tensor

class RNN(Layer, Generic[_StateT]):
    cell: RNNCellBase
    is_reverse: bool
    time_major: bool
    @overload
    def __init__(self: RNN[_LSTMState], cell: LSTMCell, is_reverse=..., time_major=...) -> None: ...
    @overload
    def __init__(self: RNN[Tensor], cell: GRUCell | SimpleRNNCell, is_reverse=..., time_major=...) -> None: ...
    @overload
    def __init__(self: RNN[Any], cell: RNNCellBase, is_reverse=..., time_major=...) -> None: ...
    def forward(
        self,
        inputs,
        initial_states: NestedStructure[Tensor] | None = ...,
        sequence_length: Tensor | None = ...,
        **kwargs: object,
    ) -> tuple[Tensor, _StateT]: ...

class BiRNN(Layer, Generic[_StateT]):
    cell_fw: RNNCellBase
    cell_bw: RNNCellBase
    time_major: bool
    @overload
    def __init__(self: BiRNN[_LSTMState], cell_fw: LSTMCell, cell_bw: LSTMCell, time_major=...) -> None: ...
    @overload
    def __init__(
        self: BiRNN[Tensor], cell_fw: GRUCell | SimpleRNNCell, cell_bw: GRUCell | SimpleRNNCell, time_major=...
    ) -> None: ...
    @overload
    def __init__(self: BiRNN[Any], cell_fw: RNNCellBase, cell_bw: RNNCellBase, time_major=...) -> None: ...
    def forward(
        self,
        inputs,
        initial_states: Sequence[NestedStructure[Tensor]] | None = ...,
        sequence_length=...,
        **kwargs: object,
    ) -> tuple[Tensor, tuple[_StateT, _StateT]]: ...

class RNNBase:
    could_use_cudnn: bool
    mode: str
    num_directions: int
    state_components: int
    @amend
    def forward(sequence_length: Tensor | None): ...

class SimpleRNN:
    @amend
    def __init__(direction: RNNDirection, activation: Literal["tanh", "relu"]): ...
    @added
    def forward(
        self, inputs: Tensor, initial_states: TensorOrTensors | None = None, sequence_length: Tensor | None = None
    ) -> tuple[Tensor, Tensor]: ...

class LSTM:
    @amend
    def __init__(direction: RNNDirection): ...
    @added
    def forward(
        self, inputs: Tensor, initial_states: Sequence[Tensor] | None = None, sequence_length: Tensor | None = None
    ) -> tuple[Tensor, _LSTMState]: ...

class GRU:
    @amend
    def __init__(direction: RNNDirection): ...
    @added
    def forward(
        self, inputs: Tensor, initial_states: TensorOrTensors | None = None, sequence_length: Tensor | None = None
    ) -> tuple[Tensor, Tensor]: ...
