from typing import ClassVar

from paddle.base.libpaddle._enum import PybindEnum

class _ProfilerResult:  # <3.2
    def get_span_indx(self) -> int: ...

class CompiledProgram:  # <3.0
    class BuildStrategy:
        class GradientScaleStrategy(PybindEnum):
            CoeffNumDevice: ClassVar[CompiledProgram.BuildStrategy.GradientScaleStrategy]
            One: ClassVar[CompiledProgram.BuildStrategy.GradientScaleStrategy]
            Customized: ClassVar[CompiledProgram.BuildStrategy.GradientScaleStrategy]

        gradient_scale_strategy: GradientScaleStrategy
        enable_sequential_execution: bool
        fix_op_run_order: bool
        is_distribution: bool
        remove_unnecessary_lock: bool

    class ExecutionStrategy:
        num_threads: int
        num_iteration_per_drop_scope: int
        num_iteration_per_run: int
        allow_op_delay: bool
        use_experimental_executor: bool
        use_thread_barrier: bool
        def __init__(self) -> None: ...

ParallelExecutor = CompiledProgram  # <3.0
