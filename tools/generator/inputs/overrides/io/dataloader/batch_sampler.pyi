from collections.abc import Iterable
from typing import Any, SupportsIndex

from generator.inputs.markers import amend
from paddle.io import Sampler

class BatchSampler(Sampler[list[int]]):
    sampler: Iterable[int] | Any
    @amend
    def __init__(sampler: Iterable[SupportsIndex] | None): ...

class DistributedBatchSampler:
    dataset: Any  # subclasses store their own dataset here and use it as such
