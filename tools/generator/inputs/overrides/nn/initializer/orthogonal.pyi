from generator.inputs.markers import amend
from paddle import Tensor

class Orthogonal:
    @amend
    def __call__() -> Tensor | None: ...
