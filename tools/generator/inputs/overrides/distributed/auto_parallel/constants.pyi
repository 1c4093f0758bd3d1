from typing_extensions import TypedDict

class _ShardingConfig(TypedDict, total=False):
    enable: bool
    stage: int
    degree: int
    enable_overlap: bool
    param_comm_stream_num: int
    grad_comm_stream_num: int
    param_bucket_size_numel: int
    grad_bucket_size_numel: int
    enable_hierarchical_comm: bool
    partition_algor: str
    enable_tuning: bool
    tuning_range: list[int]
    release_gradients: bool
    comm_buffer_size_MB: int
    enable_tensor_fusion: bool
    save_unbalanced_param: bool

class _PipelineConfig(TypedDict, total=False):
    enable: bool
    schedule_mode: str
    pp_degree: int
    vpp_degree: int
    vpp_seg_method: str
    micro_batch_size: int
    accumulate_steps: int
    generation_batch_size: int
    enable_send_recv_overlap: bool
    job_schedule_profiler_start: int
    job_schedule_profiler_stop: int
    program_runtimes: list[int]
    memory_limit_times: float
    split_backward: bool
    auto_parallel_sync_shared_params: bool

class _MPOptimizationConfig(TypedDict, total=False):
    allreduce_matmul_grad_overlapping: bool
    replace_with_c_embedding: bool
    replace_with_parallel_cross_entropy: bool
