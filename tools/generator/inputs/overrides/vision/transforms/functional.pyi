from collections.abc import Sequence
from typing import Any, Literal, overload

import numpy.typing as npt
from PIL.Image import Image
from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import DataLayoutImage, ImageInterpolation, TensorLike

_InterpolationPil: TypeAlias = ImageInterpolation
_InterpolationCv2: TypeAlias = ImageInterpolation
_Warping: TypeAlias = Literal["nearest", "bilinear", "bicubic", "lanczos", "area"]  # the last two for arrays only
_Fill: TypeAlias = float | Sequence[float]
_PerChannel: TypeAlias = Sequence[float] | npt.NDArray[Any]

@amend
def to_tensor(pic: Image | npt.NDArray[Any] | Tensor): ...
@amend
def pad(fill: _Fill): ...
@amend
def affine(shear: float | Sequence[float], interpolation: _Warping, fill: _Fill): ...
@amend
def rotate(interpolation: _Warping, fill: _Fill): ...
@amend
def perspective(
    interpolation: _Warping, startpoints: Sequence[Sequence[float]], endpoints: Sequence[Sequence[float]], fill: _Fill
): ...
@amend
def erase(v: TensorLike): ...
@overload
def normalize(
    img: Tensor, mean: _PerChannel, std: _PerChannel, data_format: DataLayoutImage = ..., to_rgb=...
) -> Tensor: ...
@overload
def normalize(
    img: Image | npt.NDArray[Any], mean: _PerChannel, std: _PerChannel, data_format: DataLayoutImage = ..., to_rgb=...
) -> npt.NDArray[Any]: ...
