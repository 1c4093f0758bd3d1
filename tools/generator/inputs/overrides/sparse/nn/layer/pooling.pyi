from typing import Literal

from generator.inputs.markers import amend
from paddle._typing import Size3

class MaxPool3D:
    ksize: Size3
    @amend
    def __init__(data_format: Literal["NDHWC"]): ...
