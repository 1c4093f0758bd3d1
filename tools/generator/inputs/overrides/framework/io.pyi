from typing_extensions import NotRequired

from generator.inputs.markers import amend

class _LoadOptions:
    safetensors: NotRequired[bool]

class _SaveOptions:
    safetensors: NotRequired[bool]

@amend
def save(obj: object, protocol: int): ...
