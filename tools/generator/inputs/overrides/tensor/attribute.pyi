from typing import Any

import numpy as np

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def rank(input: Tensor | np.ndarray[Any, Any]): ...
