from generator.inputs.markers import amend
from paddle._typing import FanMode, Nonlinearity

@amend
def kaiming_uniform_(mode: FanMode, nonlinearity: Nonlinearity): ...
@amend
def kaiming_normal_(mode: FanMode, nonlinearity: Nonlinearity): ...
