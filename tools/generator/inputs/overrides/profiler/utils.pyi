from generator.inputs.markers import amend
from paddle.base.core import _ProfilerResult

def in_profiler_mode() -> bool: ...
@amend
def load_profiler_result() -> _ProfilerResult | None: ...  # None if the file does not parse
