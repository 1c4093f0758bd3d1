from generator.inputs.markers import amend, releases
from paddle import Tensor

if releases("<3.0"):
    class GoogLeNet:
        @amend
        def forward(self) -> list[Tensor]: ...
