# Hand-written: Paddle's own name for the C++ extension.
from _typeshed import Incomplete

from . import libpaddle as libpaddle
from .libpaddle import *
from .libpaddle import (
    _get_phi_kernel_name as _get_phi_kernel_name,
    _ProfilerResult as _ProfilerResult,
    _RecordEvent as _RecordEvent,
    _Scope as _Scope,
)

def __getattr__(name: str) -> Incomplete: ...  # pyright: ignore[reportIncompleteStub]  # internals
