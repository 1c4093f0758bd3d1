from generator.inputs.markers import amend
from paddle import Tensor

@amend
def viterbi_decode() -> tuple[Tensor, Tensor]: ...

class ViterbiDecoder:
    @amend
    def forward() -> tuple[Tensor, Tensor]: ...
