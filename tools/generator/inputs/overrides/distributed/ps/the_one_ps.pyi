from collections.abc import Mapping
from typing import Any, Protocol

from paddle.distributed.fleet.base.role_maker import RoleMakerBase
from paddle.distributed.ps.the_one_ps import Accessor, CommonAccessor

# What the tables read of the C++ `CommContext`, which only builds with parameter servers have.
class _SendContext(Protocol):
    def table_id(self) -> int: ...
    def origin_varnames(self) -> list[str]: ...
    def is_tensor_table(self) -> bool: ...

class BarrierTable:
    is_heter_ps_mode: bool
    role_maker: RoleMakerBase
    is_sync: bool
    def __init__(self, context: Mapping[str, object], idx: int) -> None: ...

class TensorTable:
    def __init__(self, idx: int, tensor_dict: Mapping[str, object], role_maker: RoleMakerBase) -> None: ...

class SparseTable:
    def __init__(self, context: Mapping[str, object], send_ctx: _SendContext) -> None: ...

class GeoSparseTable:
    def __init__(self, context: Mapping[str, object], send_ctx: _SendContext) -> None: ...

class DenseTable:
    def __init__(self, context: Mapping[str, object], send_ctx: _SendContext) -> None: ...

class Table:
    table_class: str | Any
    shard_num: int
    type: str | Any
    accessor: Accessor
    common: CommonAccessor
    tensor: None
