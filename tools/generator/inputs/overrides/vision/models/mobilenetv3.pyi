from typing import Any

from paddle.vision.ops import ConvNormActivation

class MobileNetV3:
    firstconv_in_channels: int
    lastconv_in_channels: int
    lastconv_out_channels: int
    conv: ConvNormActivation | Any
    lastconv: ConvNormActivation | Any
