from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.base.core import task
from paddle.distributed.communication.group import Group

@amend
def all_gather(tensor_list: list[Tensor] | Tensor) -> task: ...
@amend
def all_gather_object(object_list: list[Any], obj: object, group: Group | None) -> None: ...
