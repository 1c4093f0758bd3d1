from collections.abc import Sequence

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def alltoall(out_tensor_list: list[Tensor] | Tensor, in_tensor_list: Sequence[Tensor] | Tensor): ...
