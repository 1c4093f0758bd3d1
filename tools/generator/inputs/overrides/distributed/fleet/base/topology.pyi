from collections.abc import Callable, Mapping, Sequence
from typing import Any

from typing_extensions import Self

from generator.inputs.markers import amend
from paddle.base.core import NCCLConfig
from paddle.distributed.communication.group import Group
from paddle.distributed.fleet.base._messages import NCCLMessage

# A named tuple whose fields are the topology's group names.
class _Coordinate(tuple[int, ...]):
    def __getattr__(self, name: str) -> int: ...
    def _asdict(self) -> dict[str, int]: ...
    def _replace(self, **ranks: int) -> Self: ...

def message2nccl_config(
    message: NCCLMessage | dict[str, int | str] | None = ..., default_name=...
) -> NCCLConfig | None: ...

class CommunicateTopology:
    coordinate: Callable[..., tuple[int, ...]]
    def get_rank(self, **args: int) -> int: ...
    def get_coord(self, rank: int) -> _Coordinate: ...
    @amend
    def get_rank_from_stage(**kwargs: int): ...
    @amend
    def get_fused_ranks(fused_axis: Sequence[str]): ...

class HybridCommunicateGroup:
    sharding_check_group: list[int]
    sharding_check_comm_group: Group
    next_rank: int
    prev_rank: int
    send_next_group: Group | Any
    send_prev_group: Group | Any
    recv_next_group: Group | Any
    recv_prev_group: Group | Any
    nranks: int
    global_rank: int
    stage_id: int
    is_first_stage: bool
    is_last_stage: bool
    _topo: CommunicateTopology
    _dp_degree: int
    _mp_degree: int
    _pp_degree: int
    _sharding_degree: int
    _sep_degree: int
    @amend
    def __init__(hybrid_configs: Mapping[str, object] | None): ...
    @amend
    def get_rank_from_stage(**kwargs: int): ...

class EPHybridCommunicateGroup:
    @amend
    def __init__(hybrid_configs: Mapping[str, object] | None): ...
