from collections.abc import Callable
from typing import Literal

from typing_extensions import TypeAlias

from paddle import Tensor
from paddle.distributed.auto_parallel.intermediate.tensor_parallel import _PostHook, _PreHook
from paddle.distributed.auto_parallel.process_mesh import ProcessMesh
from paddle.nn import Layer

_Arguments: TypeAlias = tuple[tuple[Tensor, ...], dict[str, object]]

class PrepareContextParallel:
    def __init__(self, backend: Literal["p2p", "all2all"] = ...) -> None: ...
    def all2all_split_input_pre_hook(self, process_mesh: ProcessMesh) -> _PreHook: ...
    def p2p_split_input_pre_hook(self, process_mesh: ProcessMesh) -> _PreHook: ...

class ContextParallel:
    def __init__(self, backend: Literal["p2p", "all2all"] = ...) -> None: ...
    def all2all_reshard_pre_hook(self, process_mesh: ProcessMesh) -> _PreHook: ...
    def all2all_reshard_post_hook(self, process_mesh: ProcessMesh) -> _PostHook: ...
    def p2p_reshard_pre_hook(
        self, process_mesh: ProcessMesh
    ) -> Callable[[Layer, tuple[Tensor, ...], dict[str, object]], _Arguments]: ...
