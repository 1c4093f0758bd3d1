# Hand-written: names for the string options, so that users can annotate their own parameters.
from typing import Literal

from typing_extensions import TypeAlias

from paddle_stubs_profile import Option

ReduceMode: TypeAlias = Option[Literal["mean", "sum", "none"]]
KLReduceMode: TypeAlias = Option[Literal["mean", "batchmean", "sum", "none"]]

FFTNorm: TypeAlias = Option[Literal["forward", "backward", "ortho"]]
QuantileMethod: TypeAlias = Option[Literal["linear", "higher", "lower", "midpoint", "nearest"]]
RoundingMode: TypeAlias = Option[Literal["trunc", "floor"]]

InterpolateMode: TypeAlias = Option[Literal["nearest", "linear", "bilinear", "bicubic", "trilinear", "area"]]
PadMode: TypeAlias = Option[Literal["constant", "reflect", "replicate", "circular"]]
ConvPadMode: TypeAlias = Option[Literal["zeros", "reflect", "replicate", "circular"]]
PaddingAlgorithm: TypeAlias = Option[Literal["SAME", "VALID", "same", "valid"]]
DropoutMode: TypeAlias = Option[Literal["upscale_in_train", "downscale_in_infer"]]
RNNDirection: TypeAlias = Option[Literal["forward", "bidirect", "bidirectional"]]

FanMode: TypeAlias = Option[Literal["fan_in", "fan_out"]]
Nonlinearity: TypeAlias = Option[
    Literal[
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
]

AmpLevel: TypeAlias = Option[Literal["O0", "OD", "O1", "O2"]]

ImageInterpolation: TypeAlias = Option[Literal["nearest", "bilinear", "bicubic", "lanczos", "area", "box", "hamming"]]
ImagePadMode: TypeAlias = Option[Literal["constant", "edge", "reflect", "symmetric"]]
