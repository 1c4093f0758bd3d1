from generator.inputs.markers import amend
from paddle import Tensor

class Dirac:
    @amend
    def __call__() -> Tensor | None: ...
