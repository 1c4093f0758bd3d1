from generator.inputs.markers import amend
from paddle._typing import FanMode, Nonlinearity

class MSRAInitializer:
    @amend
    def __init__(mode: FanMode): ...

class KaimingNormal:
    @amend
    def __init__(nonlinearity: Nonlinearity, mode: FanMode): ...

class KaimingUniform:
    @amend
    def __init__(nonlinearity: Nonlinearity, mode: FanMode): ...
