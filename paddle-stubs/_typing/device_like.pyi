# Hand-written: the ways to name a device.
from typing_extensions import TypeAlias

from paddle.base.libpaddle import Place

PlaceLike: TypeAlias = Place | str
