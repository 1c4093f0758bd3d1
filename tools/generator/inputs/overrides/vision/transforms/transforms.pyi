from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, overload, type_check_only

import numpy.typing as npt
from PIL.Image import Image
from typing_extensions import TypeAlias, TypeVar

from generator.inputs.markers import added, amend, exact
from paddle import Tensor
from paddle._typing.matching import Transformed
from paddle.vision.transforms.functional import _Fill, _PerChannel, _Warping

_TransformInputKeys: TypeAlias = Sequence[str]  # each names an `_apply_<key>` method, the user's own included
_Jitter: TypeAlias = float | Sequence[float]
_InputT = TypeVar("_InputT", contravariant=True, default=Any)
_RetT = TypeVar("_RetT", covariant=True, default=Any)
# A tuple holds an image and what goes with it, in the order of `keys`.
_ImageT = TypeVar("_ImageT", Tensor, Image, npt.NDArray[Any], tuple[Any, ...])

class _Transform(Protocol[_InputT, _RetT]):
    @exact
    def __call__(self, data: _InputT, /) -> _RetT: ...

class Compose(_Transform[_InputT, _RetT]):
    transforms: list[Any]
    def __init__(self, transforms: Sequence[Callable[[Any], Transformed]]) -> None: ...
    def __call__(self, data: _InputT) -> _RetT: ...

class BaseTransform(_Transform[_InputT, _RetT]):
    def __call__(self, inputs: _InputT) -> _RetT: ...
    @added
    def __reduce__(self) -> object: ...  # type: ignore[override]  # pyright: ignore[reportIncompatibleMethodOverride]  # see `Transformed`
    def _get_params(self, inputs: tuple[Any, ...]) -> object: ...
    # Positional, since subclasses name these parameters as they like, as Paddle's own do.
    def _apply_image(self, image: Any, /) -> object: ...
    def _apply_boxes(self, boxes: Any, /) -> object: ...
    def _apply_mask(self, mask: Any, /) -> object: ...
    def _apply_coords(self, coords: Any, /) -> object: ...

@type_check_only
class _KeepsKind(BaseTransform[Any, Any]):
    def __call__(self, inputs: _ImageT) -> _ImageT: ...

@type_check_only
class _GivesArray(BaseTransform[Any, Any]):
    @overload
    def __call__(self, inputs: Tensor) -> Tensor: ...
    @overload
    def __call__(self, inputs: Image | npt.NDArray[Any]) -> npt.NDArray[Any]: ...
    @overload
    def __call__(self, inputs: tuple[Any, ...]) -> tuple[Any, ...]: ...

class ToTensor(BaseTransform[Any, Any]):
    @added
    @overload
    def __call__(self, inputs: Image | npt.NDArray[Any] | Tensor) -> Tensor: ...
    @overload
    def __call__(self, inputs: tuple[Any, ...]) -> tuple[Any, ...]: ...

class Normalize(_GivesArray):
    @amend
    def __init__(mean: float | _PerChannel, std: float | _PerChannel): ...

class Transpose(_GivesArray): ...
class Resize(_KeepsKind): ...
class RandomResizedCrop(_KeepsKind): ...
class CenterCrop(_KeepsKind): ...
class RandomHorizontalFlip(_KeepsKind): ...
class RandomVerticalFlip(_KeepsKind): ...
class Grayscale(_KeepsKind): ...
class RandomErasing(_KeepsKind): ...

class BrightnessTransform(_KeepsKind):
    value: Sequence[float] | None
    @amend
    def __init__(value: _Jitter): ...

class ContrastTransform(_KeepsKind):
    value: Sequence[float] | None

class SaturationTransform(_KeepsKind):
    value: Sequence[float] | None
    @amend
    def __init__(value: _Jitter): ...

class HueTransform(_KeepsKind):
    value: Sequence[float] | None
    @amend
    def __init__(value: _Jitter): ...

class ColorJitter(_KeepsKind):
    @amend
    def __init__(brightness: _Jitter, saturation: _Jitter, hue: _Jitter): ...

class RandomCrop(_KeepsKind):
    @amend
    def __init__(fill: _Fill): ...

class Pad(_KeepsKind):
    @amend
    def __init__(fill: _Fill): ...

class RandomAffine(_KeepsKind):
    @amend
    def __init__(interpolation: Literal["nearest", "bilinear", "bicubic"], fill: _Fill): ...

class RandomRotation(_KeepsKind):
    @amend
    def __init__(interpolation: _Warping, center: Sequence[float] | None, fill: _Fill): ...

class RandomPerspective(_KeepsKind):
    @amend
    def __init__(interpolation: Literal["nearest", "bilinear", "bicubic"], fill: _Fill): ...
