from collections.abc import Callable

from generator.markers import amend

from paddle import Tensor
from paddle._typing import NestedStructure
from paddle.nn import Layer

class BeamSearchDecoder:
    cell: Layer
    @amend
    def __init__(
        cell: Layer, embedding_fn: Callable[[Tensor], object] | None, output_fn: Callable[[Tensor], Tensor] | None
    ): ...
    @amend
    def initialize(initial_cell_states: NestedStructure[Tensor]): ...
    @amend
    def step(states: BeamSearchDecoder.StateWrapper): ...
    @amend
    def finalize(
        outputs: BeamSearchDecoder.OutputWrapper, final_states: BeamSearchDecoder.StateWrapper
    ) -> tuple[Tensor, BeamSearchDecoder.StateWrapper]: ...
