import builtins
from contextlib import AbstractContextManager
from types import ModuleType, TracebackType
from typing import Any

from _typeshed import MaybeNone
from typing_extensions import Self

from generator.inputs.markers import amend, exact
from paddle._typing import AmpDTypeLike, PlaceLike
from paddle.base import core
from paddle.base.libpaddle import CUDAEvent, CUDAPlace, CUDAStream, Place

# Builds for a GPU or an XPU have these.
from paddle.device.cuda import (
    empty_cache as empty_cache,
    memory_allocated as memory_allocated,
    memory_reserved as memory_reserved,
)

class Device(str):
    def __new__(cls, type: PlaceLike | int | None = ..., index: int | None = ...) -> Self: ...
    @property
    def type(self) -> str: ...
    @property
    def index(self) -> int | MaybeNone: ...
    def __enter__(self) -> Self: ...
    def __exit__(
        self,
        exc_type: builtins.type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None: ...

class device:
    place: Place
    prev_place_str: str

class _AutocastMode:
    @staticmethod
    def autocast(
        enabled: bool = ..., dtype: AmpDTypeLike = ..., cache_enabled: bool | None = ...
    ) -> AbstractContextManager[None]: ...

class amp:
    @exact
    @staticmethod
    def autocast(
        enabled: bool = True, dtype: AmpDTypeLike = ..., cache_enabled: bool | None = True
    ) -> AbstractContextManager[None]: ...

# The first alternative is that of a GPU build, and `Any` stands for those of the other devices.
class Event:
    event_base: CUDAEvent | Any
    @amend
    def elapsed_time() -> float: ...

class Stream:
    stream_base: CUDAStream | Any
    device: CUDAPlace | Any
    def __eq__(self, o: object) -> bool: ...
    def __cuda_stream__(self) -> tuple[int, int]: ...

@amend
def set_device() -> Place: ...
def get_default_device() -> Device: ...
def get_device_module(device: PlaceLike | int | None = ...) -> ModuleType: ...
def get_all_custom_device_type() -> list[str]: ...
def get_available_custom_device() -> list[str]: ...
@amend
def get_device_properties(device: PlaceLike | int | None): ...
@amend
def get_device_name(device: PlaceLike | int | None): ...
@amend
def get_device_capability(device: PlaceLike | int | None): ...

class stream_guard:
    src_prev_stream: Stream
    tmp_place: Place
    dst_prev_stream: Stream

@amend  # where they do not derive from `Place`; <3.1
def set_device() -> core.CPUPlace | core.CUDAPlace | core.XPUPlace | core.IPUPlace | core.CustomPlace: ...
