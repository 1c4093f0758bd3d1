from collections.abc import Callable
from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import NestedStructure
from paddle.nn import Layer

# The structures of inputs, states and outputs are the subclass's own.
class Decoder:
    def initialize(self, inits: Any) -> tuple[Any, Any, Tensor]: ...
    def step(self, time: Tensor, inputs: Any, states: Any, **kwargs: Any) -> tuple[Any, Any, Any, Tensor]: ...
    def finalize(self, outputs: Any, final_states: Any, sequence_lengths: Tensor) -> tuple[Any, Any]: ...

class BeamSearchDecoder:
    kinf: float
    batch_size: Tensor
    start_token_tensor: Tensor
    end_token_tensor: Tensor
    vocab_size: int
    vocab_size_tensor: Tensor
    noend_mask_tensor: Tensor
    cell: Layer
    @amend
    def __init__(
        cell: Layer, embedding_fn: Callable[[Tensor], object] | None, output_fn: Callable[[Tensor], Tensor] | None
    ): ...
    @amend
    def initialize(initial_cell_states: NestedStructure[Tensor]): ...
    @amend
    def step(states: BeamSearchDecoder.StateWrapper, **kwargs: object): ...
    @amend
    def finalize(
        outputs: BeamSearchDecoder.OutputWrapper, final_states: BeamSearchDecoder.StateWrapper
    ) -> tuple[Tensor, BeamSearchDecoder.StateWrapper]: ...

@amend
def dynamic_decode(**kwargs: object): ...
