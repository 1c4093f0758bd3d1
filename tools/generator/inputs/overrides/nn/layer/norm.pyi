from typing import Any, Literal, overload

from typing_extensions import TypeVar

from generator.inputs.markers import added, amend
from paddle import Tensor
from paddle._typing import DataLayout0D, DataLayout1D, DataLayout2D, DataLayout3D, ParamAttrLike, WeightDTypeLike
from paddle.nn import Layer

_LayerT = TypeVar("_LayerT", bound=Layer)

class _InstanceNormBase:
    scale: Tensor | Any
    bias: Tensor | Any

class InstanceNorm2D:
    @amend
    def __init__(data_format: Literal["NCHW"]): ...

class GroupNorm:
    weight: Tensor | Any
    bias: Tensor | Any

class LayerNorm:
    weight: Tensor | Any
    bias: Tensor | Any

class _BatchNormBase:
    weight: Tensor | Any
    bias: Tensor | Any
    _mean: Tensor
    _variance: Tensor

class BatchNorm:
    weight: Tensor | Any
    bias: Tensor | Any
    _mean: Tensor
    _variance: Tensor
    @amend
    def __init__(dtype: WeightDTypeLike): ...

class BatchNorm1D:
    @amend
    def __init__(data_format: DataLayout0D | DataLayout1D | DataLayout2D): ...

class BatchNorm3D:
    @amend
    def __init__(data_format: DataLayout2D | DataLayout3D): ...

class SyncBatchNorm:
    @overload
    @classmethod
    def convert_sync_batchnorm(cls, layer: _BatchNormBase) -> SyncBatchNorm: ...
    @overload  # a model is converted in place
    @classmethod
    def convert_sync_batchnorm(cls, layer: _LayerT) -> _LayerT: ...

class BatchNorm2D:
    @added  # it inherits one that names every layout
    def __init__(
        self,
        num_features: int,
        momentum: float = 0.9,
        epsilon: float = 1e-05,
        weight_attr: ParamAttrLike | None = None,
        bias_attr: ParamAttrLike | None = None,
        data_format: DataLayout2D = "NCHW",
        use_global_stats: bool | None = None,
        name: str | None = None,
    ) -> None: ...
