from collections.abc import Sequence
from typing import Any

from typing_extensions import TypeVar

from generator.inputs.markers import added, amend
from paddle import Tensor
from paddle._typing import DataLayout2D, DataLayout3D, WeightDTypeLike
from paddle.nn.functional.common import _OutputSize, _ScaleFactor

_T = TypeVar("_T")

class Identity:
    def __init__(self, *args: object, **kwargs: object) -> None: ...
    def forward(self, input: _T) -> _T: ...
    @added  # `Layer.__call__` cannot follow a generic `forward`
    def __call__(self, input: _T) -> _T: ...

class Linear:
    bias: Tensor | Any

class Bilinear:
    bias: Tensor | Any

class Upsample:
    scale_factor: _ScaleFactor | None
    @amend
    def __init__(size: _OutputSize | None, scale_factor: _ScaleFactor | None): ...

class UpsamplingNearest2D:
    scale_factor: _ScaleFactor | None
    @amend
    def __init__(
        data_format: DataLayout2D | DataLayout3D, size: int | _OutputSize | None, scale_factor: _ScaleFactor | None
    ): ...

class UpsamplingBilinear2D:
    scale_factor: _ScaleFactor | None
    @amend
    def __init__(data_format: DataLayout2D, size: int | _OutputSize | None, scale_factor: _ScaleFactor | None): ...

class Embedding:
    @amend
    def __init__(padding_idx: int | None, dtype: WeightDTypeLike | None): ...
    @property
    def padding_idx(self) -> int | None: ...
    @padding_idx.setter
    def padding_idx(self, value: int | None) -> None: ...

class _PadnD:
    padding: Sequence[int] | Any
