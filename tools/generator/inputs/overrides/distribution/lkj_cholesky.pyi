from generator.inputs.markers import amend
from paddle import Tensor

class LKJCholesky:
    @amend
    def __init__(concentration: float | Tensor): ...
