from collections.abc import Callable
from contextlib import AbstractContextManager

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.base.core import task
from paddle.distributed.communication.group import Group

_P2POpType: TypeAlias = Callable[[Tensor, int, Group], task]

class P2POp:
    group: Group
    @amend
    def __init__(group: Group | None): ...

def _coalescing_manager(group: Group | None, tasks: list[task] | None = ...) -> AbstractContextManager[None]: ...
