from generator.inputs.markers import amend
from paddle import Tensor

@amend
def cal_aux_loss(tokens_mask: Tensor | None, dispatch_tokens_mask: Tensor | None) -> tuple[Tensor, Tensor, Tensor]: ...
