from generator.inputs.markers import amend
from paddle._typing import FloatDTypeLike
from paddle._typing.dtype_like import DefaultDType

@amend
def set_default_dtype(d: FloatDTypeLike): ...
def get_default_dtype() -> DefaultDType: ...
