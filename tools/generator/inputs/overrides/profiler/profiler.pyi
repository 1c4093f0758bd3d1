from collections.abc import Callable, Sequence

from generator.inputs.markers import amend
from paddle.profiler.profiler import ProfilerState

class Profiler:
    @amend
    def __init__(
        scheduler: Callable[[int], ProfilerState] | Sequence[int] | None,
        on_trace_ready: Callable[[Profiler], object] | None,
    ): ...

def get_profiler(config_path: str) -> Profiler: ...
