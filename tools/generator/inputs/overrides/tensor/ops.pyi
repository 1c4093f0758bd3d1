from generator.inputs.markers import amend, releases
from paddle import Tensor

if releases("<3.0"):
    @amend
    def abs(x: Tensor): ...
