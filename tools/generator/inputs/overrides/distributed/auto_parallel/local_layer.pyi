from collections.abc import Sequence

from typing_extensions import TypeAlias

from paddle.base.core import Placement
from paddle.distributed.auto_parallel.process_mesh import ProcessMesh

_DistAttr: TypeAlias = tuple[ProcessMesh, Sequence[Placement]]

class LocalLayer:
    def __init__(self, out_dist_attrs: Sequence[_DistAttr], grad_dist_attrs: Sequence[_DistAttr | None]) -> None: ...
