from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def all_gather(tensor_list: list[Tensor] | Tensor): ...
@amend
def all_gather_object(object_list: list[Any], obj: object): ...
