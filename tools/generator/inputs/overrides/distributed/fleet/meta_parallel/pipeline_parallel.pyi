from collections.abc import Callable, Iterable
from typing import Any

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.amp import GradScaler
from paddle.distributed.fleet.base.distributed_strategy import DistributedStrategy
from paddle.distributed.fleet.base.topology import HybridCommunicateGroup
from paddle.distributed.fleet.meta_optimizers.dygraph_optimizer.hybrid_parallel_optimizer import HybridParallelOptimizer
from paddle.distributed.fleet.meta_parallel.parallel_layers.pp_layers import PipelineLayer
from paddle.distributed.fleet.meta_parallel.pipeline_parallel import PipelineParallelMicroStepLocations
from paddle.optimizer import Optimizer
from paddle.optimizer.lr import LRScheduler

# (inputs, labels) or an iterator of micro-batches. The middle stages need neither.
_Batch: TypeAlias = Iterable[object] | PipelineDatasetPreprocessor | None

class PipelineDatasetPreprocessor:
    def __init__(self, function: Callable[[], Iterable[object]]) -> None: ...
    def __call__(self) -> Iterable[Any]: ...

def register_global_pipeline_parallel_hook(
    location: PipelineParallelMicroStepLocations, hook: Callable[..., object]
) -> None: ...

class NoPipelineParallel:
    micro_batch_size: int
    accumulate_steps: int
    def __init__(
        self, layers: PipelineLayer, strategy: DistributedStrategy, hcg: HybridCommunicateGroup | None = ...
    ) -> None: ...
    @amend
    def train_batch(
        data: _Batch,
        optimizer: Optimizer | HybridParallelOptimizer,
        lr_scheduler: LRScheduler | None,
        scaler: GradScaler | None,
        loss_fn_idx: int,
    ) -> Tensor: ...
    @amend
    def eval_batch(data: _Batch, loss_fn_idx: int) -> Tensor | Any: ...

class PipelineParallel:
    micro_batch_size: int
    accumulate_steps: int
    num_stages: int
    stage_id: int
    def __init__(self, layers: PipelineLayer, hcg: HybridCommunicateGroup, strategy: DistributedStrategy) -> None: ...
    @amend
    def is_pipeline_first_stage() -> bool: ...
    @amend
    def is_pipeline_last_stage() -> bool: ...
    def set_virtual_pipeline_rank(self, rank: int) -> None: ...
    def get_static_scheduler(self) -> str: ...
    @amend
    def train_batch(
        data: _Batch,
        optimizer: Optimizer | HybridParallelOptimizer,
        lr_scheduler: LRScheduler | None,
        scaler: GradScaler | None,
        loss_fn_idx: int,
    ) -> Tensor: ...
    @amend
    def eval_batch(data: _Batch, loss_fn_idx: int) -> Tensor | Any: ...

class PipelineParallelWithInterleave:
    num_model_chunks: int
    def __init__(self, layers: PipelineLayer, hcg: HybridCommunicateGroup, strategy: DistributedStrategy) -> None: ...

class PipelineParallelWithInterleaveFthenB:
    def __init__(self, layers: PipelineLayer, hcg: HybridCommunicateGroup, strategy: DistributedStrategy) -> None: ...

class VPPFhenBInBalancedMemory:
    def __init__(self, layers: PipelineLayer, hcg: HybridCommunicateGroup, strategy: DistributedStrategy) -> None: ...
