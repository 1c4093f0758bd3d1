from collections.abc import Sequence

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def batched_gemm(batch_sizes: Sequence[int]) -> Tensor: ...
