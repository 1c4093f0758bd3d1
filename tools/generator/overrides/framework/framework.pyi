from generator.markers import amend
from paddle._typing import FloatDTypeLike

@amend
def set_default_dtype(d: FloatDTypeLike): ...
