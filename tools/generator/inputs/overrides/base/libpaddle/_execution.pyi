from generator.inputs.markers import releases

if releases("<3.2"):
    class _ProfilerResult:
        def get_span_indx(self) -> int: ...
