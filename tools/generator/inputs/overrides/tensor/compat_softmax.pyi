from generator.inputs.markers import amend
from paddle._typing import RealDTypeLike

@amend
def softmax(dtype: RealDTypeLike | None): ...
