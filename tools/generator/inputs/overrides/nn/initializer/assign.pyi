from collections.abc import Sequence
from typing import Any

import numpy.typing as npt

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import NestedSequence, Numeric

class Assign:
    @amend
    def __init__(value: Tensor | npt.NDArray[Any] | Sequence[NestedSequence[Numeric]]): ...
