from collections.abc import Callable
from typing import Protocol

from typing_extensions import TypeAlias

from paddle import Tensor
from paddle._typing import DataLayout2D
from paddle.base.core import Placement
from paddle.distributed.auto_parallel.process_mesh import ProcessMesh
from paddle.nn import Layer

_Activations: TypeAlias = Tensor | tuple[Tensor, ...]
_PreHook: TypeAlias = Callable[[Layer, _Activations], _Activations]
_PostHook: TypeAlias = Callable[[Layer, _Activations, _Activations], _Activations]
_ParameterPlacements: TypeAlias = dict[str, list[Placement]]

class _HookFactory(Protocol):
    def __call__(self, *, process_mesh: ProcessMesh) -> Callable[..., object]: ...

class PlanBase:
    share_param_list: dict[str, int]
    def apply(
        self, layer: Layer, process_mesh: ProcessMesh, shard_param_list: list[str]
    ) -> _ParameterPlacements | None: ...

class ColWiseParallel:
    def gather_output_hook(self, process_mesh: ProcessMesh) -> _PostHook: ...

class RowWiseParallel:
    def split_input_hook(self, process_mesh: ProcessMesh) -> _PreHook: ...

class PrepareLayerInput:
    def __init__(self, fn: _HookFactory | None = ...) -> None: ...

class PrepareLayerOutput:
    def __init__(self, fn: _HookFactory | None = ...) -> None: ...

class SequenceParallelBegin:
    def sequence_parallel_begin(self, process_mesh: ProcessMesh) -> _PostHook: ...

class SequenceParallelEnd:
    def sequence_parallel_end(self, process_mesh: ProcessMesh) -> _PreHook: ...

class SequenceParallelEnable:
    def sequence_parallel_begin(self, process_mesh: ProcessMesh) -> _PreHook: ...
    def sequence_parallel_end(self, process_mesh: ProcessMesh) -> _PostHook: ...

class SequenceParallelDisable:
    def sequence_parallel_begin(self, process_mesh: ProcessMesh) -> _PostHook: ...
    def sequence_parallel_end(self, process_mesh: ProcessMesh) -> _PreHook: ...

class ConvParallel:
    def conv_parallel_start(self, process_mesh: ProcessMesh, data_format: DataLayout2D) -> _PreHook: ...
