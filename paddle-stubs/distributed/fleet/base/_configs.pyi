# Hand-written. Stub-only: the dicts that the `*_configs` properties of `DistributedStrategy` take and give.
# A `...Config` is what a property takes: any fields of its protobuf message. A `...Values` is what it gives: all.

from collections.abc import Iterable
from typing import Literal, type_check_only

from typing_extensions import TypedDict

from paddle.distributed.fleet.base import _messages
from paddle_stubs_profile import Option

@type_check_only
class AsyncConfig(TypedDict, total=False):
    k_steps: int
    max_merge_var_num: int
    send_queue_size: int
    independent_recv_thread: bool
    min_send_grad_num_before_recv: int
    thread_pool_size: int
    send_wait_times: int
    runtime_split_send_recv: bool
    launch_barrier: bool
    heter_worker_device_guard: str
    lr_decay_steps: int
    use_ps_gpu: int
    use_gpu_graph: int

@type_check_only
class AsyncValues(TypedDict):
    k_steps: int
    max_merge_var_num: int
    send_queue_size: int
    independent_recv_thread: bool
    min_send_grad_num_before_recv: int
    thread_pool_size: int
    send_wait_times: int
    runtime_split_send_recv: bool
    launch_barrier: bool
    heter_worker_device_guard: str
    lr_decay_steps: int
    use_ps_gpu: int
    use_gpu_graph: int

@type_check_only
class AdaptiveLocalSGDConfig(TypedDict, total=False):
    init_k_steps: int
    begin_step: int

@type_check_only
class AdaptiveLocalSGDValues(TypedDict):
    init_k_steps: int
    begin_step: int

@type_check_only
class AMPConfig(TypedDict, total=False):
    init_loss_scaling: float
    incr_every_n_steps: int
    decr_every_n_nan_or_inf: int
    incr_ratio: float
    decr_ratio: float
    use_dynamic_loss_scaling: bool
    custom_white_list: Iterable[str] | None
    custom_black_list: Iterable[str] | None
    custom_black_varnames: Iterable[str] | None
    use_pure_fp16: bool
    use_fp16_guard: bool
    use_optimizer_fp16: bool
    use_pure_bf16: bool

@type_check_only
class AMPValues(TypedDict):
    init_loss_scaling: float
    incr_every_n_steps: int
    decr_every_n_nan_or_inf: int
    incr_ratio: float
    decr_ratio: float
    use_dynamic_loss_scaling: bool
    custom_white_list: list[str]
    custom_black_list: list[str]
    custom_black_varnames: list[str]
    use_pure_fp16: bool
    use_fp16_guard: bool
    use_optimizer_fp16: bool
    use_pure_bf16: bool

@type_check_only
class DGCConfig(TypedDict, total=False):
    rampup_begin_step: int
    rampup_step: int
    sparsity: Iterable[float] | None

@type_check_only
class DGCValues(TypedDict):
    rampup_begin_step: int
    rampup_step: int
    sparsity: list[float]

@type_check_only
class GradientMergeConfig(TypedDict, total=False):
    k_steps: int
    avg: bool

@type_check_only
class GradientMergeValues(TypedDict):
    k_steps: int
    avg: bool

@type_check_only
class GradientScaleConfig(TypedDict, total=False):
    scale_strategy: str
    scale_gradient: bool

@type_check_only
class GradientScaleValues(TypedDict):
    scale_strategy: str
    scale_gradient: bool

@type_check_only
class LambConfig(TypedDict, total=False):
    lamb_weight_decay: float
    exclude_from_weight_decay: Iterable[str] | None

@type_check_only
class LambValues(TypedDict):
    lamb_weight_decay: float
    exclude_from_weight_decay: list[str]

@type_check_only
class LarsConfig(TypedDict, total=False):
    lars_coeff: float
    lars_weight_decay: float
    epsilon: float
    exclude_from_weight_decay: Iterable[str] | None

@type_check_only
class LarsValues(TypedDict):
    lars_coeff: float
    lars_weight_decay: float
    epsilon: float
    exclude_from_weight_decay: list[str]

@type_check_only
class LocalSGDConfig(TypedDict, total=False):
    k_steps: int
    begin_step: int

@type_check_only
class LocalSGDValues(TypedDict):
    k_steps: int
    begin_step: int

@type_check_only
class PipelineConfig(TypedDict, total=False):
    micro_batch_size: int
    accumulate_steps: int
    schedule_mode: str
    p2p_cache_shape: bool
    enable_partial_send_recv: bool

@type_check_only
class PipelineValues(TypedDict):
    micro_batch_size: int
    accumulate_steps: int
    schedule_mode: str
    p2p_cache_shape: bool
    enable_partial_send_recv: bool

@type_check_only
class QatConfig(TypedDict, total=False):
    channel_wise_abs_max: bool
    weight_bits: int
    activation_bits: int
    not_quant_pattern: Iterable[str] | None
    algo: str

@type_check_only
class QatValues(TypedDict):
    channel_wise_abs_max: bool
    weight_bits: int
    activation_bits: int
    not_quant_pattern: list[str]
    algo: str

@type_check_only
class RefinedOpsPattern(TypedDict, total=False):
    main_ops: list[str]
    num: int
    pre_ops: list[str]
    suf_ops: list[str]

@type_check_only
class RecomputeConfig(TypedDict, total=False):
    checkpoints: Iterable[str] | None
    enable_offload: bool
    checkpoint_shape: Iterable[int] | None
    enable_tuning: bool
    refined_ops_patterns: Iterable[RefinedOpsPattern] | None

@type_check_only
class RecomputeValues(TypedDict):
    checkpoints: list[str]
    enable_offload: bool
    checkpoint_shape: list[int]
    enable_tuning: bool
    refined_ops_patterns: list[RefinedOpsPattern]

@type_check_only
class ShardingConfig(TypedDict, total=False):
    sharding_segment_strategy: str
    segment_broadcast_MB: float
    segment_anchors: Iterable[str] | None
    sharding_degree: int
    mp_degree: int
    dp_degree: int
    hybrid_dp: bool
    gradient_merge_acc_step: int
    optimize_offload: bool
    pp_allreduce_in_optimize: bool
    pp_degree: int
    optimize_cast: bool
    _dp_as_optimizer_sharding: bool
    stage: int
    enable_tuning: bool
    use_calc_stream: bool

@type_check_only
class ShardingValues(TypedDict):
    sharding_segment_strategy: str
    segment_broadcast_MB: float
    segment_anchors: list[str]
    sharding_degree: int
    mp_degree: int
    dp_degree: int
    hybrid_dp: bool
    gradient_merge_acc_step: int
    optimize_offload: bool
    pp_allreduce_in_optimize: bool
    pp_degree: int
    optimize_cast: bool
    _dp_as_optimizer_sharding: bool
    stage: int
    enable_tuning: bool
    use_calc_stream: bool

@type_check_only
class TensorParallelConfig(TypedDict, total=False):
    tensor_parallel_degree: int
    tensor_init_seed: int

@type_check_only
class TensorParallelValues(TypedDict):
    tensor_parallel_degree: int
    tensor_init_seed: int

@type_check_only
class TrainerDescConfig(TypedDict, total=False):
    dump_fields_path: str
    dump_fields: Iterable[str] | None
    dump_param: Iterable[str] | None
    stat_var_names: Iterable[str] | None
    trainer: str
    device_worker: str
    local_sparse: Iterable[str] | None
    remote_sparse: Iterable[str] | None

@type_check_only
class TrainerDescValues(TypedDict):
    dump_fields_path: str
    dump_fields: list[str]
    dump_param: list[str]
    stat_var_names: list[str]
    trainer: str
    device_worker: str
    local_sparse: list[str]
    remote_sparse: list[str]

@type_check_only
class FsClientConfig(TypedDict, total=False):
    uri: str
    user: str
    passwd: str
    hadoop_bin: str

@type_check_only
class MpConfig(TypedDict, total=False):
    sync_param: bool
    sync_grad: bool
    sync_moment: bool
    sync_mode: str
    mp_async_allreduce: bool
    mp_skip_c_identity: bool
    mp_fused_linear_param_grad_add: bool
    need_broadcast_data: bool
    recompute_allgather: bool
    sp_async_reduce_scatter: bool
    sync_param_name: list[str]

@type_check_only
class PpConfig(TypedDict, total=False):
    dp_comm_overlap: bool
    delay_scale_loss: bool
    enable_timer: bool
    sharding_comm_overlap: bool
    profiling: bool
    release_gradients: bool
    overlap_p2p_comm: bool
    clear_every_step_cache: bool
    use_batch_p2p_comm: bool
    best_unbalanced_scheduler: bool
    enable_offload_queue: bool
    enable_dynamic_shape: bool
    use_dualpipev: bool
    forward_backward_overlap_scheduler: bool
    sync_param: bool
    sync_moment: bool
    sync_mode: str

# The other nested messages cannot be assigned; they are changed in place, through `HybridValues`.
@type_check_only
class HybridConfig(TypedDict, total=False):
    dp_degree: int
    mp_degree: int
    pp_degree: int
    sharding_degree: int
    sep_degree: int
    enable_optimizer_timer: bool
    split_norm_comm: bool
    ep_degree: int
    moe_sharding_degree: int
    cp_degree: int
    cp_sharding_degree: int
    mp_configs: MpConfig
    pp_configs: PpConfig
    order: list[str]

@type_check_only
class HybridValues(TypedDict):
    dp_degree: int
    mp_degree: int
    pp_degree: int
    sharding_degree: int
    sep_degree: int
    mp_configs: _messages.MpMessage
    pp_configs: _messages.PpMessage
    sharding_configs: _messages.DygraphShardingMessage
    enable_optimizer_timer: bool
    split_norm_comm: bool
    ep_degree: int
    moe_sharding_degree: int
    dp_configs: _messages.DpMessage
    sep_configs: _messages.SepMessage
    dp_sep_configs: _messages.DpSepMessage
    pp_tp_configs: _messages.PpTpMessage
    ep_configs: _messages.EpMessage
    moe_sharding_configs: _messages.MoeShardingMessage
    default_comm_group_configs: _messages.DefaultCommGroupMessage
    cp_degree: int
    cp_sharding_degree: int
    cp_configs: _messages.CpMessage
    cp_sharding_configs: _messages.CpShardingMessage
    dp_cp_configs: _messages.DpCpMessage
    cp_mp_configs: _messages.CpMpMessage

@type_check_only
class SparseTableConfig(TypedDict, total=False):
    sparse_table_class: Option[Literal["DownpourSparseTable", "DownpourSparseSSDTable"]]
    sparse_compress_in_save: bool
    sparse_shard_num: int
    sparse_accessor_class: Literal[
        "DownpourSparseValueAccessor",
        "DownpourCtrAccessor",
        "DownpourCtrDoubleAccessor",
        "DownpourUnitAccessor",
        "DownpourDoubleUnitAccessor",
        "DownpourCtrDymfAccessor",
    ]
    sparse_learning_rate: float
    sparse_initial_g2sum: float
    sparse_initial_range: float
    sparse_weight_bounds: Iterable[float]
    sparse_fea_dim: int
    sparse_embedx_dim: int
    sparse_embedx_threshold: int
    sparse_nonclk_coeff: float
    sparse_click_coeff: float
    sparse_base_threshold: float
    sparse_delta_threshold: float
    sparse_delta_keep_days: float
    sparse_delete_after_unseen_days: float
    sparse_show_click_decay_rate: float
    sparse_delete_threshold: float
    sparse_converter: str
    sparse_deconverter: str
    sparse_enable_cache: bool
    sparse_cache_rate: float
    sparse_cache_file_num: int
    sparse_beta1_decay_rate: float
    sparse_beta2_decay_rate: float
    sparse_ada_epsilon: float
    sparse_optimizer: str
    sparse_ssd_unseenday_threshold: int
    embed_sparse_optimizer: str
    embed_sparse_learning_rate: float
    embed_sparse_weight_bounds: Iterable[float]
    embed_sparse_initial_range: float
    embed_sparse_initial_g2sum: float
    embed_sparse_beta1_decay_rate: float
    embed_sparse_beta2_decay_rate: float
    embedx_sparse_optimizer: str
    embedx_sparse_learning_rate: float
    embedx_sparse_weight_bounds: Iterable[float]
    embedx_sparse_initial_range: float
    embedx_sparse_initial_g2sum: float
    embedx_sparse_beta1_decay_rate: float
    embedx_sparse_beta2_decay_rate: float
    feature_learning_rate: float
    nodeid_slot: int
    sparse_load_filter_slots: Iterable[float]
    sparse_save_filter_slots: Iterable[float]
    sparse_zero_init: bool
    use_gpu_graph: bool
