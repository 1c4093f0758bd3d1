from collections.abc import Callable
from typing import Any

import numpy as np
import numpy.typing as npt
from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor

_LRStateDict: TypeAlias = dict[str, Any]  # a subclass adds keys of its own through `state_keys`

class LRScheduler:
    keys: list[str]

class ReduceOnPlateau:
    cooldown_counter: int
    best: float | Any
    num_bad_epochs: int
    @amend
    def step(metrics: float | Tensor | np.floating[Any] | npt.NDArray[Any]): ...

class OneCycleLR:
    anneal_func: Callable[[float, float, float], float]

class NoamDecay:  # <3.0
    @amend
    def __init__(self, d_model: float): ...
