from collections.abc import Sequence

from generator.markers import amend

class ContinuousBernoulli:
    @amend
    def __init__(lims: Sequence[float]): ...
