from collections.abc import Sequence
from typing import overload

from typing_extensions import TypeAlias

from generator.inputs.markers import amend, exact
from paddle import Tensor
from paddle._typing import (
    DataLayout1D,
    DataLayout1DVariant,
    DataLayout2D,
    DataLayout3D,
    InterpolateMode,
    PadMode,
    ShapeLike,
)

_PaddingTensorMode: TypeAlias = PadMode
_OutputSize: TypeAlias = ShapeLike | Sequence[float]  # floats are rounded down
_ScaleFactor: TypeAlias = float | Sequence[float | Tensor] | Tensor
_ResizeLayout: TypeAlias = DataLayout1DVariant | DataLayout2D | DataLayout3D

@exact
@overload
def interpolate(
    x: Tensor,
    size: _OutputSize | None = None,
    scale_factor: _ScaleFactor | None = None,
    mode: InterpolateMode = "nearest",
    align_corners: bool = False,
    align_mode: int = 0,
    data_format: _ResizeLayout | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
    name: str | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def interpolate(
    input: Tensor,
    size: _OutputSize | None = None,
    scale_factor: _ScaleFactor | None = None,
    mode: InterpolateMode = "nearest",
    align_corners: bool = False,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
    *,
    align_mode: int = 0,
    data_format: _ResizeLayout | None = None,
    name: str | None = None,
) -> Tensor: ...
@amend
def upsample(size: _OutputSize | None, scale_factor: _ScaleFactor | None): ...
@amend
def dropout(p: float | Tensor): ...
@amend
def pad(value: float | Tensor, data_format: DataLayout1D | DataLayout2D | DataLayout3D | None): ...
def interpolate(  # <3.0
    x,
    size=...,
    scale_factor=...,
    mode=...,
    align_corners=...,
    align_mode=...,
    data_format: _ResizeLayout = ...,
    name=...,
): ...
