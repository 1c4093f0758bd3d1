from typing import Literal

from generator.inputs.markers import amend

@amend
def weight_only_linear(weight_dtype: Literal["int8", "int4"]): ...
