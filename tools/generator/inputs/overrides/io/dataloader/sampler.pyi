from collections.abc import Iterator, Sequence
from typing import Any, Generic

import numpy.typing as npt
from typing_extensions import TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.io.dataloader.dataset import _Indices

_T_co = TypeVar("_T_co", covariant=True, default=Any)

class Sampler(Generic[_T_co]):
    data_source: Any  # subclasses store their own dataset here and use it as such
    def __iter__(self) -> Iterator[_T_co]: ...

class RandomSampler:
    generator: Iterator[int] | None
    @amend
    def __init__(generator: Iterator[int] | None): ...

class WeightedRandomSampler:
    @amend
    def __init__(weights: Tensor | npt.NDArray[Any] | Sequence[float]): ...

class SubsetRandomSampler:
    def __init__(self, indices: _Indices) -> None: ...
