# Hand-written: names for the string options, so that users can annotate their own parameters.
from typing import Literal

from typing_extensions import TypeAlias

ReduceMode: TypeAlias = Literal["mean", "sum", "none"]
InterpolateMode: TypeAlias = Literal["linear", "area", "nearest", "bilinear", "bicubic", "trilinear"]
PaddingMode: TypeAlias = Literal["zeros", "constant", "reflect", "replicate", "circular"]
DropoutMode: TypeAlias = Literal["upscale_in_train", "downscale_in_infer"]
RNNDirection: TypeAlias = Literal["forward", "bidirect", "bidirectional"]
AmpLevel: TypeAlias = Literal["O0", "OD", "O1", "O2"]
FFTNorm: TypeAlias = Literal["forward", "backward", "ortho"]
QuantileMethod: TypeAlias = Literal["linear", "higher", "lower", "midpoint", "nearest"]
RoundingMode: TypeAlias = Literal["trunc", "floor"]
