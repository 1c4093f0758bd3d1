from typing import Literal

from generator.inputs.markers import amend

class SqueezeNet:
    @amend
    def __init__(version: Literal["1.0", "1.1"]): ...
