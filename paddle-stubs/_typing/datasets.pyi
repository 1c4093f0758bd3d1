# Hand-written, and only in the stubs: datasets by their samples, which decide what a DataLoader's batches are.
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar, type_check_only

import numpy as np
from typing_extensions import TypeAlias, Unpack

from paddle import Tensor

from .matching import Unannotated

_T_co = TypeVar("_T_co", covariant=True)

@type_check_only
class DatasetOf(Protocol[_T_co]):
    def __getitem__(self, index: int, /) -> _T_co: ...

Array: TypeAlias = Tensor | np.ndarray[Any, Any] | np.number[Any] | complex
_Rest: TypeAlias = tuple[object, ...]
# Samples that pass for arrays, although some of their fields may be strings.
AnySample: TypeAlias = (
    Unannotated
    | bytes
    | Sequence[Unannotated]
    | Mapping[Any, Unannotated]
    | tuple[Unannotated, Unpack[_Rest]]
    | tuple[object, Unannotated, Unpack[_Rest]]
    | tuple[object, object, Unannotated, Unpack[_Rest]]
    | tuple[Unpack[_Rest], Unannotated]
)

AnyDataset: TypeAlias = DatasetOf[AnySample]
ArrayDataset: TypeAlias = DatasetOf[Array]
TupleDataset: TypeAlias = DatasetOf[Sequence[Array]]
DictDataset: TypeAlias = DatasetOf[Mapping[str, Array]]
