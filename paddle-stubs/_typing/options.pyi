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
AmpDTypeName: TypeAlias = Option[Literal["float16", "bfloat16"]]
FloatDTypeName: TypeAlias = Option[Literal["float32", "float64", "float16", "bfloat16"]]

ImageInterpolation: TypeAlias = Option[Literal["nearest", "bilinear", "bicubic", "lanczos", "area", "box", "hamming"]]
ImagePadMode: TypeAlias = Option[Literal["constant", "edge", "reflect", "symmetric"]]

# Ops
GeluApproximation: TypeAlias = Option[Literal["none", "tanh"]]
GridPadMode: TypeAlias = Option[Literal["zeros", "reflection", "border"]]
SignalPadMode: TypeAlias = Option[Literal["reflect", "constant"]]
MeshgridIndexing: TypeAlias = Option[Literal["ij", "xy"]]
TakeMode: TypeAlias = Option[Literal["raise", "wrap", "clip"]]
MedianMode: TypeAlias = Option[Literal["avg", "min"]]
SearchSide: TypeAlias = Option[Literal["left", "right"]]
TopPMode: TypeAlias = Option[Literal["truncated", "non-truncated"]]
PutReduceMode: TypeAlias = Option[Literal["assign", "add", "mul", "multiply", "mean", "amin", "amax"]]
ScatterReduceMode: TypeAlias = Option[
    Literal["assign", "add", "mul", "multiply", "mean", "amin", "amax", "sum", "prod"]
]
GraphReduceMode: TypeAlias = Option[Literal["sum", "mean", "max", "min"]]
GraphMessageMode: TypeAlias = Option[Literal["add", "sub", "mul", "div"]]
SpectralWindow: TypeAlias = Option[
    Literal[
        "hann",
        "hamming",
        "blackman",
        "bartlett",
        "bohman",
        "cosine",
        "nuttall",
        "taylor",
        "triang",
        "tukey",
        "kaiser",
        "gaussian",
        "exponential",
        "general_cosine",
        "general_gaussian",
        "general_hamming",
    ]
]

# Linear algebra
MatrixNormOrder: TypeAlias = Option[Literal["fro", "nuc"]]
QRMode: TypeAlias = Option[Literal["reduced", "complete", "r"]]
TransposeMode: TypeAlias = Option[Literal["N", "T", "C"]]
Triangle: TypeAlias = Option[Literal["L", "U"]]
LstsqDriver: TypeAlias = Option[Literal["gels", "gelsy", "gelsd", "gelss"]]
DistanceMode: TypeAlias = Option[
    Literal["use_mm_for_euclid_dist_if_necessary", "use_mm_for_euclid_dist", "donot_use_mm_for_euclid_dist"]
]
LKJMethod: TypeAlias = Option[Literal["onion", "cvine"]]

# Layers
RNNActivation: TypeAlias = Option[Literal["tanh", "relu"]]
RNNMode: TypeAlias = Option[Literal["LSTM", "GRU", "RNN_RELU", "RNN_TANH"]]
FusedActivation: TypeAlias = Option[Literal["gelu", "relu"]]
GemmActivation: TypeAlias = Option[Literal["identity", "relu", "gelu"]]
ShuffleNetActivation: TypeAlias = Option[Literal["relu", "swish"]]
SqueezeNetVersion: TypeAlias = Option[Literal["1.0", "1.1"]]
PReLUMode: TypeAlias = Option[Literal["all", "channel", "element"]]
SequencePoolMode: TypeAlias = Option[Literal["average", "sum", "sqrt", "max", "last", "first"]]
NCESampler: TypeAlias = Option[Literal["uniform", "log_uniform", "custom_dist"]]

# Layouts that only some layers take
ChannelsFirstLayout: TypeAlias = Option[Literal["NC", "NCL", "NCHW", "NCDHW"]]
SpatialLayout: TypeAlias = Option[Literal["NCL", "NLC", "NCHW", "NHWC", "NCDHW", "NDHWC"]]
InterpolateLayout: TypeAlias = Option[Literal["NCW", "NWC", "NCHW", "NHWC", "NCDHW", "NDHWC"]]
InstanceNorm1DLayout: TypeAlias = Option[Literal["NC", "NCL"]]
BatchNorm1DLayout: TypeAlias = Option[Literal["NC", "NCL", "NLC", "NCHW", "NHWC"]]
BatchNorm3DLayout: TypeAlias = Option[Literal["NCDHW", "NDHWC", "NCHW", "NHWC"]]
SparseLayout: TypeAlias = Option[Literal["NDHWC", "NHWC"]]

# Training
PlateauMode: TypeAlias = Option[Literal["min", "max"]]
ThresholdMode: TypeAlias = Option[Literal["rel", "abs"]]
AnnealStrategy: TypeAlias = Option[Literal["cos", "linear"]]
CyclicMode: TypeAlias = Option[Literal["triangular", "triangular2", "exp_range"]]
CyclicScaleMode: TypeAlias = Option[Literal["cycle", "iterations"]]
MonitorMode: TypeAlias = Option[Literal["auto", "min", "max"]]
RunMode: TypeAlias = Option[Literal["train", "eval", "predict"]]
WandbMode: TypeAlias = Option[Literal["online", "offline", "disabled"]]
AucCurve: TypeAlias = Option[Literal["ROC", "PR"]]
BFGSPrecision: TypeAlias = Option[Literal["float32", "float64"]]
TimeUnit: TypeAlias = Option[Literal["s", "ms", "us", "ns"]]
PrintPhase: TypeAlias = Option[Literal["forward", "backward", "both"]]
StateMode: TypeAlias = Option[Literal["all", "param", "opt"]]

# Quantization and deployment
WeightQuantAlgorithm: TypeAlias = Option[Literal["weight_only_int8", "weight_only_int4", "llm.int8"]]
WeightQuantType: TypeAlias = Option[Literal["int8", "int4"]]
QuantizerType: TypeAlias = Option[
    Literal[
        "abs_max", "moving_average_abs_max", "channel_wise_abs_max", "lsq_weight", "channel_wise_lsq_weight", "lsq_act"
    ]
]
FP8BlockShape: TypeAlias = Option[Literal["1x128", "128x128"]]
MaskAlgorithm: TypeAlias = Option[Literal["mask_1d", "mask_2d_greedy", "mask_2d_best"]]
InferencePrecision: TypeAlias = Option[Literal["float32", "float16", "bfloat16"]]
CompilerBackend: TypeAlias = Option[Literal["CINN", "PCC"]]
CaptureMode: TypeAlias = Option[Literal["global", "thread_local", "relaxed"]]

# Data
DatasetSplit: TypeAlias = Option[Literal["train", "test"]]
DatasetSplitWithValid: TypeAlias = Option[Literal["train", "valid", "test"]]
DatasetSplitWithVal: TypeAlias = Option[Literal["train", "test", "val"]]
DatasetSplitWithGen: TypeAlias = Option[Literal["train", "test", "gen"]]
AudioSplit: TypeAlias = Option[Literal["train", "dev"]]
AudioFeature: TypeAlias = Option[Literal["raw", "melspectrogram", "mfcc", "logmelspectrogram", "spectrogram"]]
ImikolovType: TypeAlias = Option[Literal["NGRAM", "SEQ"]]
WMTLanguage: TypeAlias = Option[Literal["en", "de"]]
ImageBackend: TypeAlias = Option[Literal["pil", "cv2", "tensor"]]
DatasetBackend: TypeAlias = Option[Literal["pil", "cv2"]]
DecodeMode: TypeAlias = Option[Literal["unchanged", "gray", "rgb"]]
AffineInterpolation: TypeAlias = Option[Literal["nearest", "bilinear", "bicubic"]]
WarpInterpolation: TypeAlias = Option[Literal["nearest", "bilinear", "bicubic", "lanczos", "area"]]
BoxCodeType: TypeAlias = Option[Literal["encode_center_size", "decode_center_size"]]
HubSource: TypeAlias = Option[Literal["github", "gitee", "local"]]
MapLocation: TypeAlias = Option[Literal["cpu", "gpu", "xpu", "npu", "numpy", "np"]]
DownloadMethod: TypeAlias = Option[Literal["wget", "get"]]

# Distributed training
GroupBackend: TypeAlias = Option[Literal["nccl", "gloo", "heter", "xccl", "bkcl", "flagcx"]]
ShardingLevel: TypeAlias = Option[Literal["os", "os_g", "p_g_os"]]
CollectiveName: TypeAlias = Option[Literal["allreduce", "broadcast", "reduce", "allgather", "reduce_scatter"]]
FleetReduceMode: TypeAlias = Option[Literal["sum", "min", "max"]]
FleetWorld: TypeAlias = Option[Literal["worker", "server", "all"]]
FleetMode: TypeAlias = Option[Literal["pslib", "transpiler", "pscore"]]
SplitOperation: TypeAlias = Option[Literal["linear", "embedding"]]
ContextParallelBackend: TypeAlias = Option[Literal["p2p", "all2all"]]
CheckpointTransfer: TypeAlias = Option[
    Literal["broadcast", "multi_group_broadcast", "parallel_broadcast", "send_recv", "grouped_send_recv"]
]
SparseTableClass: TypeAlias = Option[Literal["CommonSparseTable", "MemorySparseTable", "SSDSparseTable"]]
