from collections.abc import Mapping
from typing import Any

from paddle.distributed.auto_parallel import strategy

class Strategy:
    recompute: strategy.RecomputeConfig
    amp: strategy.AMPConfig
    sharding: strategy.ShardingConfig
    pipeline: strategy.PipelineConfig
    qat: strategy.QATConfig
    tuning: strategy.TuningConfig
    dataset: strategy.DatasetConfig
    fused_linear_promotion: strategy.FusedLinearPromotionConfig
    fused_passes: strategy.FusedPassesConfig
    dp_optimization: strategy.DPOptimizationConfig
    mp_optimization: strategy.MPOptimizationConfig
    sp_optimization: strategy.SPOptimizationConfig
    gradient_merge: strategy.GradientMergeConfig
    def __init__(self, config: dict[str, Any] | None = ...) -> None: ...

class BaseConfig:
    def from_dict(self, config_dict: Mapping[str, object]) -> None: ...
    def to_dict(self) -> dict[str, Any]: ...
    def get(self, k: str, d: object = ...) -> Any: ...
