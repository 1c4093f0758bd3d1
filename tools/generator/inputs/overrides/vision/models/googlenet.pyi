from generator.inputs.markers import amend
from paddle import Tensor

class GoogLeNet:  # <3.0
    @amend
    def forward(self) -> list[Tensor]: ...
