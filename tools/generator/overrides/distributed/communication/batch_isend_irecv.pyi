from contextlib import AbstractContextManager

from paddle.base.core import task
from paddle.distributed.communication.group import Group

def _coalescing_manager(group: Group | None, tasks: list[task] | None = ...) -> AbstractContextManager[None]: ...
