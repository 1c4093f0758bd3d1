from typing import Any

from paddle.nn import BatchNorm2D, Sequential

# `| Any`, like every sublayer that users swap for one of their own.
class ResNet:
    bn1: BatchNorm2D | Any
    layer1: Sequential | Any
    layer2: Sequential | Any
    layer3: Sequential | Any
    layer4: Sequential | Any
