# Hand-written: orders of the batch, channel and spatial axes.
from typing import Literal

from typing_extensions import TypeAlias

from paddle_stubs_profile import Option

DataLayout0D: TypeAlias = Option[Literal["NC"]]
DataLayout1D: TypeAlias = Option[Literal["NCL", "NLC"]]
DataLayout1DVariant: TypeAlias = Option[Literal["NCW", "NWC"]]
DataLayout2D: TypeAlias = Option[Literal["NCHW", "NHWC"]]
DataLayout3D: TypeAlias = Option[Literal["NCDHW", "NDHWC"]]
DataLayoutND: TypeAlias = DataLayout0D | DataLayout1D | DataLayout2D | DataLayout3D
DataLayoutImage: TypeAlias = Option[Literal["HWC", "CHW"]]
