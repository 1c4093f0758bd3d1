# Hand-written: random generators, autograd nodes, build options and the profiler's records.
from collections.abc import Sequence
from typing import ClassVar

from _typeshed import Incomplete
from typing_extensions import Self

from ._devices import Place
from ._enum import PybindEnum
from ._storage import _Scope

class GeneratorState:
    """A snapshot of a random generator."""

    def current_seed(self) -> int: ...

class Generator:
    """The source of random numbers of one device."""

    def __init__(self) -> None: ...
    def manual_seed(self, seed: int, /) -> Self: ...
    def seed(self) -> int: ...
    def initial_seed(self) -> int: ...
    def random(self) -> int: ...
    def get_state(self) -> GeneratorState: ...
    def set_state(self, state: GeneratorState, /) -> None: ...
    def get_state_index(self) -> int: ...
    def set_state_index(self, index: int, /) -> None: ...
    def register_state_index(self, state: GeneratorState, /) -> int: ...

def default_cpu_generator() -> Generator: ...
def default_cuda_generator(device_id: int, /) -> Generator: ...

class GradNodeBase:
    """A node of the backward graph."""

    @property
    def next_functions(self) -> list[GradNodeBase]: ...
    def name(self) -> str: ...
    def node_ptr(self) -> int: ...
    def input_meta(self) -> Incomplete: ...
    def output_meta(self) -> Incomplete: ...

class AmpLevel(PybindEnum):
    O0: ClassVar[AmpLevel]
    OD: ClassVar[AmpLevel]
    O1: ClassVar[AmpLevel]
    O2: ClassVar[AmpLevel]
    O3: ClassVar[AmpLevel]
    def __lt__(self, other: AmpLevel, /) -> bool: ...
    def __le__(self, other: AmpLevel, /) -> bool: ...
    def __gt__(self, other: AmpLevel, /) -> bool: ...
    def __ge__(self, other: AmpLevel, /) -> bool: ...

class CompiledProgram:
    class BuildStrategy:
        """Which optimizations are applied to a static graph."""

        class ReduceStrategy(PybindEnum):
            Reduce: ClassVar[CompiledProgram.BuildStrategy.ReduceStrategy]
            AllReduce: ClassVar[CompiledProgram.BuildStrategy.ReduceStrategy]
            _NoReduce: ClassVar[CompiledProgram.BuildStrategy.ReduceStrategy]

        reduce_strategy: ReduceStrategy
        debug_graphviz_path: str
        trainers_endpoints: list[str]
        memory_optimize: bool | None
        mkldnn_enabled_op_types: set[str]
        onednn_enabled_op_types: set[str]
        num_trainers: int
        trainer_id: int
        nccl_comm_num: int
        bkcl_comm_num: int
        hierarchical_allreduce_inter_nranks: int
        allow_cuda_graph_capture: bool
        async_mode: bool
        build_cinn_pass: bool
        cache_runtime_context: bool
        enable_addto: bool
        enable_auto_fusion: bool
        enable_backward_optimizer_op_deps: bool
        enable_inplace: bool
        fuse_adamw: bool
        fuse_all_optimizer_ops: bool
        fuse_all_reduce_ops: bool
        fuse_bn_act_ops: bool
        fuse_bn_add_act_ops: bool
        fuse_broadcast_ops: bool
        fuse_dot_product_attention: bool
        fuse_elewise_add_act_ops: bool
        fuse_gemm_epilogue: bool
        fuse_relu_depthwise_conv: bool
        fuse_resunit: bool
        fused_attention: bool
        fused_feedforward: bool
        sequential_run: bool
        sync_batch_norm: bool
        use_hierarchical_allreduce: bool
        def __init__(self) -> None: ...

    def __init__(
        self,
        places: Sequence[Place],
        broadcast_names: Sequence[str],
        loss_name: str,
        scope: _Scope,
        local_scopes: Sequence[_Scope],
        build_strategy: BuildStrategy,
        graph: Incomplete,
        /,
    ) -> None: ...
    def local_scopes(self) -> list[_Scope]: ...

class TracerEventType(PybindEnum):
    Operator: ClassVar[TracerEventType]
    Dataloader: ClassVar[TracerEventType]
    ProfileStep: ClassVar[TracerEventType]
    CudaRuntime: ClassVar[TracerEventType]
    Kernel: ClassVar[TracerEventType]
    Memcpy: ClassVar[TracerEventType]
    Memset: ClassVar[TracerEventType]
    UserDefined: ClassVar[TracerEventType]
    OperatorInner: ClassVar[TracerEventType]
    Forward: ClassVar[TracerEventType]
    Backward: ClassVar[TracerEventType]
    Optimization: ClassVar[TracerEventType]
    Communication: ClassVar[TracerEventType]
    PythonOp: ClassVar[TracerEventType]
    PythonUserDefined: ClassVar[TracerEventType]
    DygraphKernelLaunch: ClassVar[TracerEventType]
    StaticKernelLaunch: ClassVar[TracerEventType]

class TracerMemEventType(PybindEnum):
    Allocate: ClassVar[TracerMemEventType]
    Free: ClassVar[TracerMemEventType]
    ReservedAllocate: ClassVar[TracerMemEventType]
    ReservedFree: ClassVar[TracerMemEventType]

class _ProfilerResult:
    """What a profiler has recorded."""

    def __init__(self) -> None: ...
    def get_data(self) -> dict[int, Incomplete]: ...
    def get_extra_info(self) -> dict[str, str]: ...
    def get_span_index(self) -> int: ...
    def get_version(self) -> str: ...
    def save(self, path: str, format: str, /) -> None: ...

class _RecordEvent:
    """A span of time that the profiler records."""

    def __init__(self, name: str, event_type: TracerEventType, /) -> None: ...
    def end(self) -> None: ...
