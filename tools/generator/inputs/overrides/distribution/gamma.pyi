from generator.inputs.markers import amend
from paddle import Tensor

class Gamma:
    @amend
    def prob(value: Tensor): ...
    @amend
    def log_prob(value: Tensor): ...
