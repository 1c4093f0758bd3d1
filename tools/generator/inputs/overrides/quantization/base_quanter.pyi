from collections.abc import Iterable
from typing import Any

import numpy.typing as npt

from generator.inputs.markers import amend
from paddle import Tensor

class BaseQuanter:
    @amend
    def scales() -> Tensor | npt.NDArray[Any] | float | None: ...
    @amend
    def zero_points() -> Tensor | npt.NDArray[Any] | float | None: ...
    @amend
    def quant_axis() -> int | Iterable[int] | None: ...
