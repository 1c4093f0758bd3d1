# Hand-written: orders of the batch, channel and spatial axes.
from typing import Literal

from typing_extensions import TypeAlias

DataLayout0D: TypeAlias = Literal["NC"]
DataLayout1D: TypeAlias = Literal["NCL", "NLC"]
DataLayout1DVariant: TypeAlias = Literal["NCW", "NWC"]
DataLayout2D: TypeAlias = Literal["NCHW", "NHWC"]
DataLayout3D: TypeAlias = Literal["NCDHW", "NDHWC"]
DataLayoutND: TypeAlias = DataLayout0D | DataLayout1D | DataLayout2D | DataLayout3D
DataLayoutImage: TypeAlias = Literal["HWC", "CHW"]
