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

# Ops
GeluApproximation = Literal["none", "tanh"]
GridPadMode = Literal["zeros", "reflection", "border"]
SignalPadMode = Literal["reflect", "constant"]
MeshgridIndexing = Literal["ij", "xy"]
TakeMode = Literal["raise", "wrap", "clip"]
MedianMode = Literal["avg", "min"]
SearchSide = Literal["left", "right"]
TopPMode = Literal["truncated", "non-truncated"]
PutReduceMode = Literal["assign", "add", "mul", "multiply", "mean", "amin", "amax"]
ScatterReduceMode = Literal["assign", "add", "mul", "multiply", "mean", "amin", "amax", "sum", "prod"]
GraphReduceMode = Literal["sum", "mean", "max", "min"]
GraphMessageMode = Literal["add", "sub", "mul", "div"]
SpectralWindow = Literal[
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

# Linear algebra
MatrixNormOrder = Literal["fro", "nuc"]
QRMode = Literal["reduced", "complete", "r"]
TransposeMode = Literal["N", "T", "C"]
Triangle = Literal["L", "U"]
LstsqDriver = Literal["gels", "gelsy", "gelsd", "gelss"]
DistanceMode = Literal["use_mm_for_euclid_dist_if_necessary", "use_mm_for_euclid_dist", "donot_use_mm_for_euclid_dist"]
LKJMethod = Literal["onion", "cvine"]

# Layers
RNNActivation = Literal["tanh", "relu"]
RNNMode = Literal["LSTM", "GRU", "RNN_RELU", "RNN_TANH"]
FusedActivation = Literal["gelu", "relu"]
GemmActivation = Literal["identity", "relu", "gelu"]
ShuffleNetActivation = Literal["relu", "swish"]
SqueezeNetVersion = Literal["1.0", "1.1"]
PReLUMode = Literal["all", "channel", "element"]
SequencePoolMode = Literal["average", "sum", "sqrt", "max", "last", "first"]
NCESampler = Literal["uniform", "log_uniform", "custom_dist"]

# Layouts that only some layers take
ChannelsFirstLayout = Literal["NC", "NCL", "NCHW", "NCDHW"]
SpatialLayout = Literal["NCL", "NLC", "NCHW", "NHWC", "NCDHW", "NDHWC"]
InterpolateLayout = Literal["NCW", "NWC", "NCHW", "NHWC", "NCDHW", "NDHWC"]
InstanceNorm1DLayout = Literal["NC", "NCL"]
BatchNorm1DLayout = Literal["NC", "NCL", "NLC", "NCHW", "NHWC"]
BatchNorm3DLayout = Literal["NCDHW", "NDHWC", "NCHW", "NHWC"]
SparseLayout = Literal["NDHWC", "NHWC"]

# Training
PlateauMode = Literal["min", "max"]
ThresholdMode = Literal["rel", "abs"]
AnnealStrategy = Literal["cos", "linear"]
CyclicMode = Literal["triangular", "triangular2", "exp_range"]
CyclicScaleMode = Literal["cycle", "iterations"]
MonitorMode = Literal["auto", "min", "max"]
RunMode = Literal["train", "eval", "predict"]
WandbMode = Literal["online", "offline", "disabled"]
AucCurve = Literal["ROC", "PR"]
BFGSPrecision = Literal["float32", "float64"]
TimeUnit = Literal["s", "ms", "us", "ns"]
PrintPhase = Literal["forward", "backward", "both"]
StateMode = Literal["all", "param", "opt"]

# Quantization and deployment
WeightQuantAlgorithm = Literal["weight_only_int8", "weight_only_int4", "llm.int8"]
WeightQuantType = Literal["int8", "int4"]
QuantizerType = Literal[
    "abs_max", "moving_average_abs_max", "channel_wise_abs_max", "lsq_weight", "channel_wise_lsq_weight", "lsq_act"
]
FP8BlockShape = Literal["1x128", "128x128"]
MaskAlgorithm = Literal["mask_1d", "mask_2d_greedy", "mask_2d_best"]
InferencePrecision = Literal["float32", "float16", "bfloat16"]
CompilerBackend = Literal["CINN", "PCC"]
CaptureMode = Literal["global", "thread_local", "relaxed"]

# Data
DatasetSplit = Literal["train", "test"]
DatasetSplitWithValid = Literal["train", "valid", "test"]
DatasetSplitWithVal = Literal["train", "test", "val"]
DatasetSplitWithGen = Literal["train", "test", "gen"]
AudioSplit = Literal["train", "dev"]
AudioFeature = Literal["raw", "melspectrogram", "mfcc", "logmelspectrogram", "spectrogram"]
ImikolovType = Literal["NGRAM", "SEQ"]
WMTLanguage = Literal["en", "de"]
ImageBackend = Literal["pil", "cv2", "tensor"]
DatasetBackend = Literal["pil", "cv2"]
DecodeMode = Literal["unchanged", "gray", "rgb"]
AffineInterpolation = Literal["nearest", "bilinear", "bicubic"]
WarpInterpolation = Literal["nearest", "bilinear", "bicubic", "lanczos", "area"]
BoxCodeType = Literal["encode_center_size", "decode_center_size"]
HubSource = Literal["github", "gitee", "local"]
MapLocation = Literal["cpu", "gpu", "xpu", "npu", "numpy", "np"]
DownloadMethod = Literal["wget", "get"]

# Distributed training
GroupBackend = Literal["nccl", "gloo", "heter", "xccl", "bkcl", "flagcx"]
ShardingLevel = Literal["os", "os_g", "p_g_os"]
CollectiveName = Literal["allreduce", "broadcast", "reduce", "allgather", "reduce_scatter"]
FleetReduceMode = Literal["sum", "min", "max"]
FleetWorld = Literal["worker", "server", "all"]
FleetMode = Literal["pslib", "transpiler", "pscore"]
SplitOperation = Literal["linear", "embedding"]
ContextParallelBackend = Literal["p2p", "all2all"]
CheckpointTransfer = Literal[
    "broadcast", "multi_group_broadcast", "parallel_broadcast", "send_recv", "grouped_send_recv"
]
SparseTableClass = Literal["CommonSparseTable", "MemorySparseTable", "SSDSparseTable"]

# Layouts
DataLayout0D = Literal["NC"]
DataLayout1D = Literal["NCL", "NLC"]
DataLayout1DVariant = Literal["NCW", "NWC"]
DataLayout2D = Literal["NCHW", "NHWC"]
DataLayout3D = Literal["NCDHW", "NDHWC"]
DataLayoutND = Literal[DataLayout0D, DataLayout1D, DataLayout2D, DataLayout3D]
DataLayoutImage = Literal["HWC", "CHW"]

# The names of dtypes: `FloatDTypeName` has those of `FloatDTypeLike`, and so on.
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
TensorDTypeName = DTypeName
FloatDTypeName = Literal["float32", "float64", "float16", "bfloat16"]
WeightDTypeName = FloatDTypeName
RealDTypeName = FloatDTypeName
InexactDTypeName = Literal[FloatDTypeName, "complex64", "complex128", "float8_e4m3fn", "float8_e5m2"]
IntegerDTypeName = Literal["int64", "int32", "int16", "int8", "uint8"]
IndexDTypeName = Literal["int64", "int32"]
AmpDTypeName = Literal["float16", "bfloat16"]
