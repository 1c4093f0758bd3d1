from collections.abc import Sequence

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def build_src_rank_and_local_expert_id(expert_num_global: Sequence[int]) -> tuple[Tensor, Tensor]: ...
