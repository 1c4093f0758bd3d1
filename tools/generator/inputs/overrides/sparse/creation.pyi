from typing import Any

import numpy as np
import numpy.typing as npt
from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import NestedNumericSequence, PlaceLike

_Indices: TypeAlias = NestedNumericSequence | npt.NDArray[np.integer[Any]] | Tensor
_Values: TypeAlias = NestedNumericSequence | npt.NDArray[Any] | Tensor

@amend
def sparse_coo_tensor(indices: _Indices, values: _Values, place: PlaceLike | None): ...
@amend
def sparse_csr_tensor(crows: _Indices, cols: _Indices, values: _Values, place: PlaceLike | None): ...
