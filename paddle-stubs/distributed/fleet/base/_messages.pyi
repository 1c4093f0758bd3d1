# Hand-written. Stub-only: the protobuf messages that `DistributedStrategy` hands out. Their fields are attributes.

from typing import type_check_only

@type_check_only
class NCCLMessage:
    commName: str
    ll_buffsize: int
    ll128_buffsize: int
    simple_buffsize: int
    buffsize_align: int
    nchannels: int
    algoStr: str
    protoStr: str

@type_check_only
class MpMessage:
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
    nccl_config: NCCLMessage

@type_check_only
class PpMessage:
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
    coll_nccl_config: NCCLMessage
    p2p_nccl_config: NCCLMessage
    shared_nccl_config: NCCLMessage
    sync_param: bool
    sync_moment: bool
    sync_mode: str

@type_check_only
class DygraphShardingMessage:
    tensor_fusion: bool
    accumulate_steps: int
    comm_overlap: bool
    split_param: bool
    fuse_optimizer: bool
    use_reduce_avg: bool
    comm_buffer_size_MB: int
    release_gradients: bool
    free_grads_in_comm: bool
    enable_fuse_optimizer_states: bool
    nccl_config: NCCLMessage
    check_nccl_config: NCCLMessage
    offload_opt_buffer_size: int

@type_check_only
class DpMessage:
    nccl_config: NCCLMessage
    check_nccl_config: NCCLMessage

@type_check_only
class SepMessage:
    nccl_config: NCCLMessage

@type_check_only
class DpSepMessage:
    nccl_config: NCCLMessage

@type_check_only
class PpTpMessage:
    nccl_config: NCCLMessage

@type_check_only
class EpMessage:
    nccl_config: NCCLMessage
    grad_nccl_config: NCCLMessage

@type_check_only
class MoeShardingMessage:
    nccl_config: NCCLMessage
    check_nccl_config: NCCLMessage

@type_check_only
class DefaultCommGroupMessage:
    nccl_config: NCCLMessage

@type_check_only
class CpMessage:
    nccl_config: NCCLMessage

@type_check_only
class CpShardingMessage:
    nccl_config: NCCLMessage

@type_check_only
class DpCpMessage:
    nccl_config: NCCLMessage

@type_check_only
class CpMpMessage:
    nccl_config: NCCLMessage

@type_check_only
class FsClientMessage:
    uri: str
    user: str
    passwd: str
    hadoop_bin: str
