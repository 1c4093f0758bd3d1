# The standard profile. strict.pyi says what each switch is for.
from typing import Any

from typing_extensions import TypeAlias

from paddle._jedi import TYPE_CHECKING
from paddle_stubs.profiles.strict import Input, Layer as _StrictLayer, Lenient, Option

__all__ = ["Absent", "Input", "Layer", "Lenient", "Option"]

Absent: TypeAlias = Any  # `Tensor | Any` demands no test for None, and still reports what a Tensor lacks

if not TYPE_CHECKING:  # for Jedi, which loses a union with `Any`
    Absent = None

class Layer(_StrictLayer):
    def __getattr__(self, name: str) -> Any: ...  # parameters, buffers and sublayers are registered by name
