from typing import Any

from paddle.vision.models.mobilenetv1 import DepthwiseSeparable
from paddle.vision.ops import ConvNormActivation

class MobileNetV1:
    dwsl: list[DepthwiseSeparable]
    conv1: ConvNormActivation | Any
