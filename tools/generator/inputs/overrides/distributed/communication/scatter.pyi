from typing import Any

from generator.inputs.markers import amend
from paddle.base.core import task

@amend
def scatter() -> task: ...
@amend
def scatter_object_list(out_object_list: list[Any]): ...
