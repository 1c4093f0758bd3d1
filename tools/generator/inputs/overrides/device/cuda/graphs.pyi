from typing import Literal, Protocol

from generator.inputs.markers import amend
from paddle.base.libpaddle import CUDAPlace, CustomPlace, XPUPlace

class _Named(Protocol):
    @property
    def name(self) -> str: ...

class CUDAGraph:
    @amend
    def __init__(
        place: CUDAPlace | XPUPlace | CustomPlace | None,
        mode: Literal["global", "thread_local", "relaxed"],
        pool_id: int | None,
    ): ...
    @amend
    def print_to_dot_files(dirname: str | _Named, flags: int | None): ...
