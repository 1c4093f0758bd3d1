from collections.abc import Callable, Sequence
from typing import Literal

from typing_extensions import TypeAlias, TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import (
    DataLayout2D,
    DataLayout3D,
    DataLayoutND,
    PaddingAlgorithm,
    ShapeLike,
    Size2,
    Size3,
    SizeN,
    TensorOrTensors,
)
from paddle.distributed.entry_attr import EntryAttr
from paddle.static import Executor, Program

_OutT = TypeVar("_OutT", bound=TensorOrTensors | None)
_Padding: TypeAlias = PaddingAlgorithm | SizeN | Sequence[Sequence[int]]

@amend
def fc(x: TensorOrTensors, size: int, num_flatten_dims: int, activation: str | None) -> Tensor: ...
@amend
def instance_norm(input: Tensor, epsilon: float) -> Tensor: ...
@amend
def group_norm(input: Tensor, groups: int, epsilon: float, act: str | None, data_layout: DataLayout2D) -> Tensor: ...
@amend
def batch_norm(
    input: Tensor,
    act: str | None,
    momentum: float | Tensor,
    epsilon: float,
    data_layout: DataLayout2D,
    moving_mean_name: str | None,
    moving_variance_name: str | None,
) -> Tensor: ...
@amend
def layer_norm(input: Tensor, begin_norm_axis: int, epsilon: float, act: str | None) -> Tensor: ...
@amend
def spectral_norm(weight: Tensor, dim: int, power_iters: int, eps: float) -> Tensor: ...
@amend
def conv2d(
    input: Tensor,
    num_filters: int,
    filter_size: Size2,
    stride: Size2,
    padding: _Padding,
    dilation: Size2,
    groups: int | None,
    act: str | None,
    data_format: DataLayout2D,
) -> Tensor: ...
@amend
def conv3d(
    input: Tensor,
    num_filters: int,
    filter_size: Size3,
    stride: Size3,
    padding: _Padding,
    dilation: Size3,
    groups: int | None,
    act: str | None,
    data_format: DataLayout3D,
) -> Tensor: ...
@amend
def conv2d_transpose(
    input: Tensor,
    num_filters: int,
    output_size: int | ShapeLike | None,
    filter_size: Size2 | None,
    padding: _Padding,
    stride: Size2,
    dilation: Size2,
    groups: int | None,
    act: str | None,
    data_format: DataLayout2D,
) -> Tensor: ...
@amend
def conv3d_transpose(
    input: Tensor,
    num_filters: int,
    output_size: Size3 | None,
    filter_size: Size3 | None,
    padding: _Padding,
    stride: Size3,
    dilation: Size3,
    groups: int | None,
    act: str | None,
    data_format: DataLayout3D,
) -> Tensor: ...
@amend
def deform_conv2d(
    x: Tensor,
    offset: Tensor,
    mask: Tensor | None,
    num_filters: int,
    filter_size: Size2,
    stride: Size2,
    padding: Size2,
    dilation: Size2,
    groups: int,
    deformable_groups: int,
    im2col_step: int,
) -> Tensor: ...
@amend
def row_conv(input: Tensor, future_context_size: int, act: str | None) -> Tensor: ...
@amend
def bilinear_tensor_product(x: Tensor, y: Tensor, size: int, act: str | None) -> Tensor: ...
@amend
def prelu(x: Tensor, mode: Literal["all", "channel", "element"], data_format: DataLayoutND) -> Tensor: ...
@amend
def embedding(input: Tensor, size: Sequence[int], padding_idx: int | None) -> Tensor: ...
@amend
def sparse_embedding(
    input: Tensor,
    size: Sequence[int],
    padding_idx: int | None,
    entry: EntryAttr | None,
    table_class: Literal["CommonSparseTable", "MemorySparseTable", "SSDSparseTable"],
    slot: int | None,
) -> Tensor: ...
@amend
def py_func(
    func: Callable[..., object],
    x: TensorOrTensors | None,
    out: _OutT,
    backward_func: Callable[..., object] | None,
    skip_vars_in_backward_input: TensorOrTensors | None,
) -> _OutT: ...

class ExponentialMovingAverage:
    apply_program: Program
    restore_program: Program
    @amend
    def __init__(decay: float, thres_steps: Tensor | None): ...
    @amend
    def apply(executor: Executor): ...
    def restore(self, executor: Executor) -> None: ...

@amend  # <3.1
def data_norm(
    input: Tensor,
    act: str | None,
    epsilon: float,
    moving_mean_name: str | None,
    moving_variance_name: str | None,
    slot_dim: int,
    summary_decay_rate: float,
) -> Tensor: ...
