from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle.distributed.fleet.base.topology import CommunicateTopology
from paddle.distributed.fleet.meta_parallel.parallel_layers.spec_utils import LayerSpec
from paddle.nn import Layer

# A stage is a layer or a function, and takes whatever the stage before it gives.
_Stage: TypeAlias = Callable[..., Any]

class LayerDesc:
    layer_func: type[Layer]
    inputs: tuple[Any, ...]
    kwargs: dict[str, Any]
    def __init__(self, layer_func_or_spec: type[Layer] | LayerSpec, *inputs: object, **kwargs: object) -> None: ...
    def build_layer(
        self,
        **extra_kwargs: object,  # >=3.1
    ) -> Layer: ...

class SharedLayerDesc:
    layer_name: str
    forward_func: _Stage | None
    shared_weight_attr: list[str]
    def __init__(
        self,
        key: str,
        layer_func: type[Layer] | LayerSpec,
        forward_func: _Stage | None = ...,
        shared_weight_attr: str | list[str] = ...,
        *inputs: object,
        **kwargs: object,
    ) -> None: ...

class LocalSharedLayerDesc:
    layer_name: str
    forward_func: _Stage | None
    shared_weight_attr: list[str]
    def __init__(
        self,
        key: str,
        layer_func: type[Layer] | LayerSpec,
        forward_func: _Stage | None = ...,
        shared_weight_attr: str | list[str] = ...,
        *inputs: object,
        **kwargs: object,
    ) -> None: ...

class SegmentLayers:
    def __init__(
        self,
        layers_desc: Sequence[LayerDesc | _Stage],
        num_parts: int,
        method: str | list[int] = ...,
        num_virtual_pipeline_stage: int | None = ...,
    ) -> None: ...
    def do_segment(self) -> list[int]: ...
    def uniform(self, num_items: int, num_parts: int) -> list[int]: ...

class PipelineLayerChunk:
    run_function: list[_Stage]
    def append(self, sublayer: _Stage) -> None: ...
    def extend(self, layer_list: Iterable[_Stage]) -> None: ...
    def get_run_function(self) -> list[_Stage]: ...
    def __iter__(self) -> Iterator[_Stage]: ...

class PipelineLayer:
    global_rank: int
    segment_parts: list[int]
    run_function: list[_Stage]
    @amend
    def __init__(
        layers: Sequence[LayerDesc | _Stage],
        num_stages: int | None,
        topology: CommunicateTopology | None,
        loss_fn: _Stage | Sequence[_Stage] | None,
        seg_method: str | list[int],
        recompute_interval: int,
        recompute_ctx: Mapping[str, object] | None,
        num_virtual_pipeline_stages: int | None,
    ): ...
    def get_stage_from_index(self, layer_idx: int) -> int: ...
    def get_num_virtual_stages(self) -> int: ...
    def get_model_chunks(self) -> list[PipelineLayerChunk] | None: ...
    def update_run_function(self, chunk_id: int | None) -> None: ...
    def forward_function(self, start: int, end: int) -> _Stage: ...
    def forward(self, input: object, chunk_id: int | None = ...) -> Any: ...
    def save_state_dict(self, path: str) -> None: ...
    def set_state_dir(self, path: str) -> None: ...
