from collections.abc import Sequence

from generator.inputs.markers import amend

class ContinuousBernoulli:
    @amend
    def __init__(lims: Sequence[float]): ...
