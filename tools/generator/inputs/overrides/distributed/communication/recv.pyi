from typing import Any

from generator.inputs.markers import amend

@amend
def recv_object_list(object_list: list[Any]): ...
