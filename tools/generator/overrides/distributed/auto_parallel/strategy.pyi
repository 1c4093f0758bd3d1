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
