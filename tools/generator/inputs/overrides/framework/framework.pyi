from typing import Literal

from generator.inputs.markers import amend
from paddle._typing import FloatDTypeLike

@amend
def set_default_dtype(d: FloatDTypeLike): ...
def get_default_dtype() -> Literal["float32", "float64", "float16", "bfloat16"]: ...
