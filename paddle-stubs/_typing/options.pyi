# Hand-written: names for the string options, so that users can annotate their own parameters.
from typing import Literal

from typing_extensions import TypeAlias

ReduceMode: TypeAlias = Literal["mean", "sum", "none"]
KLReduceMode: TypeAlias = Literal["mean", "batchmean", "sum", "none"]

FFTNorm: TypeAlias = Literal["forward", "backward", "ortho"]
QuantileMethod: TypeAlias = Literal["linear", "higher", "lower", "midpoint", "nearest"]
RoundingMode: TypeAlias = Literal["trunc", "floor"]

InterpolateMode: TypeAlias = Literal["nearest", "linear", "bilinear", "bicubic", "trilinear", "area"]
PadMode: TypeAlias = Literal["constant", "reflect", "replicate", "circular"]
ConvPadMode: TypeAlias = Literal["zeros", "reflect", "replicate", "circular"]
PaddingAlgorithm: TypeAlias = Literal["SAME", "VALID", "same", "valid"]
DropoutMode: TypeAlias = Literal["upscale_in_train", "downscale_in_infer"]
RNNDirection: TypeAlias = Literal["forward", "bidirect", "bidirectional"]

FanMode: TypeAlias = Literal["fan_in", "fan_out"]
Nonlinearity: TypeAlias = Literal[
    "relu",
    "leaky_relu",
    "selu",
    "tanh",
    "sigmoid",
    "linear",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv1d_transpose",
    "conv2d_transpose",
    "conv3d_transpose",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
]

AmpLevel: TypeAlias = Literal["O0", "OD", "O1", "O2"]

ImageInterpolation: TypeAlias = Literal["nearest", "bilinear", "bicubic", "lanczos", "area", "box", "hamming"]
ImagePadMode: TypeAlias = Literal["constant", "edge", "reflect", "symmetric"]
