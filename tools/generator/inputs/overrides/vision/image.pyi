from typing import Any, Literal, overload

import numpy.typing as npt
from _typeshed import StrPath
from PIL.Image import Image
from typing_extensions import TypeAlias

# What a dataset gives as its image is up to its loader and its transform.
_ImageDataType: TypeAlias = Any

@overload
def image_load(path: StrPath, backend: Literal["pil"]) -> Image: ...
@overload  # None for a file that cannot be read
def image_load(path: StrPath, backend: Literal["cv2"]) -> npt.NDArray[Any] | None: ...
@overload  # `set_image_backend` decides
def image_load(path: StrPath, backend: Literal["pil", "cv2", "tensor"] | None = ...) -> Image | Any: ...
