from generator.inputs.markers import amend
from paddle import Tensor

class WeightDecayRegularizer:
    @amend
    def __call__() -> Tensor: ...

class L1Decay:
    _coeff: float
    @amend
    def __call__() -> Tensor: ...

class L2Decay:
    _coeff: float
    @amend
    def __call__() -> Tensor: ...
