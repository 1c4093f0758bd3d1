from typing import Any, Literal

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def accuracy(input: Tensor, label: Tensor, k: int | Tensor, correct: Tensor | None, total: Tensor | None) -> Tensor: ...

# The last item is a tensor in a PIR program and a list of tensors in a legacy one.
@amend
def auc(
    input: Tensor,
    label: Tensor,
    curve: Literal["ROC", "PR"],
    num_thresholds: int,
    topk: int,
    slide_steps: int,
    ins_tag_weight: Tensor | None,
) -> tuple[Tensor, Tensor, Tensor | Any]: ...
@amend
def ctr_metric_bundle(
    input: Tensor, label: Tensor, ins_tag_weight: Tensor | None
) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor, Tensor]: ...
