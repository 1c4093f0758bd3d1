from generator.inputs.markers import amend
from paddle import Tensor

@amend
def sequence_mask(maxlen: int | Tensor | None): ...
