from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import KLReduceMode

class HSigmoidLoss:
    bias: Tensor | Any

class KLDivLoss:
    reduction: KLReduceMode
    @amend
    def __init__(reduction: KLReduceMode): ...

class AdaptiveLogSoftmaxWithLoss:
    shortlist_size: int
    n_clusters: int
    head_size: int
