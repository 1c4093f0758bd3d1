from typing import Literal

from typing_extensions import TypeAlias

from generator.inputs.markers import amend

_Precision: TypeAlias = Literal["float32", "float16", "bfloat16"]

@amend
def inference(precision_mode: _Precision, trt_precision_mode: _Precision): ...
def is_inference_mode(function: object) -> bool: ...
