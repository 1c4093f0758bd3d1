from typing import Any

from generator.inputs.markers import amend

@amend
def scatter_object_list(out_object_list: list[Any]): ...
