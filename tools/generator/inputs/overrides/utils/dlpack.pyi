from typing import Protocol

from typing_extensions import CapsuleType

from generator.inputs.markers import amend

# Producers differ in the keywords that they take, so none is asked for.
class _DLPackProducer(Protocol):
    def __dlpack__(self) -> object: ...

@amend
def from_dlpack(dlpack: _DLPackProducer | CapsuleType): ...
