from collections.abc import Mapping, Sequence
from typing import Any, Literal, overload

import numpy.typing as npt
from typing_extensions import TypedDict

from generator.inputs.markers import amend
from paddle.distributed.fleet.base.distributed_strategy import DistributedStrategy
from paddle.distributed.fleet.base.topology import HybridCommunicateGroup
from paddle.static import Program

class _SaveConfigs(TypedDict, total=False):
    mode: int

class _SaveCacheConfigs(TypedDict, total=False):
    mode: int
    table_id: int

class Fleet:
    hybrid_configs: Mapping[str, Any]
    dp_degree: int
    mp_degree: int
    pp_degree: int
    sep_degree: int
    cp_degree: int
    sharding_degree: int
    ep_degree: int
    moe_sharding_degree: int
    origin_main_program: Program
    origin_startup_program: Program
    valid_strategy: DistributedStrategy
    _hcg: HybridCommunicateGroup
    _user_defined_strategy: DistributedStrategy
    @amend
    def all_reduce(input: npt.ArrayLike, mode: Literal["sum", "min", "max"]): ...
    @amend
    def init_server(*args: str | Sequence[str] | None, **kwargs: object): ...
    @overload
    def worker_endpoints(self, to_string: Literal[False] = ...) -> list[str]: ...
    @overload
    def worker_endpoints(self, to_string: Literal[True] = ...) -> str: ...
    @overload
    def server_endpoints(self, to_string: Literal[False] = ...) -> list[str]: ...
    @overload
    def server_endpoints(self, to_string: Literal[True] = ...) -> str: ...
