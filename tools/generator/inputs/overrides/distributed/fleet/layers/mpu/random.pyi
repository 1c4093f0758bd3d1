from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Literal

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.base.core import GeneratorState

class RNGStatesTracker:
    seeds_: set[int]
    def add(self, name: str, seed: int) -> None: ...
    def get_states_tracker(self) -> dict[str, list[GeneratorState]]: ...
    def set_states_tracker(self, states: Mapping[str, Sequence[GeneratorState]]) -> None: ...
    def rng_state(self, name: str = ...) -> AbstractContextManager[None]: ...

def get_rng_state_tracker() -> RNGStatesTracker: ...
def model_parallel_random_seed(seed: int | None = ...) -> None: ...
@amend
def dropout(
    x: Tensor,
    p: float | Tensor,
    axis: int | Sequence[int] | None,
    rng_name: str | None,
    mode: Literal["upscale_in_train", "downscale_in_infer"],
) -> Tensor: ...
