from generator.inputs.markers import amend
from paddle import Tensor

class Exponential:
    @amend
    def icdf(value: Tensor): ...
