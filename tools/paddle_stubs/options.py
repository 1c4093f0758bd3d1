"""The string options of Paddle, as aliases that exist at run time, for dataclasses, pydantic and argument parsers.

Each holds exactly the strings of its namesake in `paddle._typing`, in every profile. Nothing here imports Paddle.
"""

from typing import Literal

ReduceMode = Literal["mean", "sum", "none"]
KLReduceMode = Literal["mean", "batchmean", "sum", "none"]
FFTNorm = Literal["forward", "backward", "ortho"]
QuantileMethod = Literal["linear", "higher", "lower", "midpoint", "nearest"]
RoundingMode = Literal["trunc", "floor"]
InterpolateMode = Literal["nearest", "linear", "bilinear", "bicubic", "trilinear", "area"]
PadMode = Literal["constant", "reflect", "replicate", "circular"]
ConvPadMode = Literal["zeros", "reflect", "replicate", "circular"]
PaddingAlgorithm = Literal["SAME", "VALID", "same", "valid"]
DropoutMode = Literal["upscale_in_train", "downscale_in_infer"]
RNNDirection = Literal["forward", "bidirect", "bidirectional"]
FanMode = Literal["fan_in", "fan_out"]
Nonlinearity = Literal[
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
AmpLevel = Literal["O0", "OD", "O1", "O2"]
ImageInterpolation = Literal["nearest", "bilinear", "bicubic", "lanczos", "area", "box", "hamming"]
ImagePadMode = Literal["constant", "edge", "reflect", "symmetric"]

DataLayout0D = Literal["NC"]
DataLayout1D = Literal["NCL", "NLC"]
DataLayout1DVariant = Literal["NCW", "NWC"]
DataLayout2D = Literal["NCHW", "NHWC"]
DataLayout3D = Literal["NCDHW", "NDHWC"]
DataLayoutND = Literal[DataLayout0D, DataLayout1D, DataLayout2D, DataLayout3D]
DataLayoutImage = Literal["HWC", "CHW"]

DTypeName = Literal[
    "float32",
    "float64",
    "float16",
    "bfloat16",
    "int64",
    "int32",
    "int16",
    "int8",
    "uint8",
    "bool",
    "complex64",
    "complex128",
    "uint16",
    "float8_e4m3fn",
    "float8_e5m2",
]
