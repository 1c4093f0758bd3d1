from typing import Any

import numpy as np

from generator.inputs.markers import amend
from paddle import Tensor

class Constant:
    @amend
    def __init__(value: float | np.number[Any] | Tensor): ...
