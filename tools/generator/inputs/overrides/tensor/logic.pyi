from typing_extensions import TypeIs

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def equal(y: Tensor | float): ...
@amend
def is_tensor(x: object) -> TypeIs[Tensor]: ...
