from typing import Any

from paddle import Tensor
from paddle.distributed.passes.pass_base import PassContext
from paddle.static import Program

class PsProgramBuilder:
    attrs: dict[str, Any]
    loss: Tensor
    origin_startup_program: Program
    main_program: list[Program]
    cloned_main: Program
    cloned_startup: Program
    use_ps_gpu: bool
    use_heter_ps: bool
    is_worker: bool
    is_heter_worker: bool
    is_server: bool
    launch_barrier: bool
    ps_mode: int
    launch_barrier_flag: int
    server_endpoints: list[str]
    def __init__(self, pass_ctx: PassContext) -> None: ...

class GeoPsProgramBuilder:
    def __init__(self, pass_ctx: PassContext) -> None: ...

class NuPsProgramBuilder:
    def __init__(self, pass_ctx: PassContext) -> None: ...

class CpuSyncPsProgramBuilder:
    def __init__(self, pass_ctx: PassContext) -> None: ...

class CpuAsyncPsProgramBuilder:
    def __init__(self, pass_ctx: PassContext) -> None: ...

class GpuPsProgramBuilder:
    def __init__(self, pass_ctx: PassContext) -> None: ...

class HeterAsyncPsProgramBuilder:
    def __init__(self, pass_ctx: PassContext) -> None: ...

class FlPsProgramBuilder:
    part_a_program: Program
    part_b_program: Program
    def __init__(self, pass_ctx: PassContext) -> None: ...
