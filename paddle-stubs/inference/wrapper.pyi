# Hand-written: the public names of the inference classes. Paddle's source gives `Tensor` two meanings here.
from collections.abc import Sequence
from typing import Any

import numpy.typing as npt

import paddle
from paddle.base.libpaddle import (
    AnalysisConfig as AnalysisConfig,
    DenseTensor,
    PaddleDType as PaddleDType,
    PaddleInferPredictor as PaddleInferPredictor,
    PaddleInferTensor as PaddleInferTensor,
    PaddlePlace as PaddlePlace,
)

Config = AnalysisConfig
DataType = PaddleDType
PlaceType = PaddlePlace
PrecisionType = AnalysisConfig.Precision
Predictor = PaddleInferPredictor
Tensor = PaddleInferTensor

def convert_to_mixed_precision(
    model_file: str,
    params_file: str,
    mixed_model_file: str,
    mixed_params_file: str,
    mixed_precision: PrecisionType,
    backend: PlaceType,
    keep_io_types: bool = True,
    black_list: set[str] = ...,
    *,
    white_list: set[str] = ...,
) -> None: ...
def tensor_copy_from_cpu(self: Tensor, data: npt.NDArray[Any] | list[str]) -> None: ...
def tensor_share_external_data(self: Tensor, data: paddle.Tensor | DenseTensor) -> None: ...
def tensor_share_external_data_by_ptr_name(
    self: Tensor, data: str, shape: Sequence[int], dtype: int, place: int
) -> None: ...
