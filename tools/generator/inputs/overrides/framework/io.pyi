from typing_extensions import NotRequired

from generator.inputs.markers import amend
from paddle._typing.matching import Saveable

class _LoadOptions:
    safetensors: NotRequired[bool]

class _SaveOptions:
    safetensors: NotRequired[bool]

@amend
def save(obj: Saveable | type | None, protocol: int): ...
