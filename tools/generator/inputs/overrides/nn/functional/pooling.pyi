from collections.abc import Sequence
from typing import Literal, overload

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import OutputSizeLike, PaddingAlgorithm, Size1, Size2, Size3, SizeN

_Padding: TypeAlias = PaddingAlgorithm | SizeN | Sequence[Sequence[int]]

@amend
def avg_pool1d(padding: _Padding): ...
@amend
def adaptive_avg_pool1d(output_size: Size1): ...
@amend
def avg_pool2d(padding: _Padding): ...
@amend
def adaptive_avg_pool2d(output_size: OutputSizeLike | Tensor): ...
@amend
def avg_pool3d(x: Tensor, padding: _Padding): ...
@amend
def adaptive_avg_pool3d(output_size: OutputSizeLike | Tensor): ...
@overload
def max_pool1d(
    x, kernel_size, stride=..., padding: _Padding = ..., return_mask: Literal[False] = ..., ceil_mode=..., name=...
) -> Tensor: ...
@overload
def max_pool1d(
    x, kernel_size, stride=..., padding: _Padding = ..., return_mask: Literal[True] = ..., ceil_mode=..., name=...
) -> tuple[Tensor, Tensor]: ...
@overload
def max_pool2d(
    x,
    kernel_size,
    stride=...,
    padding: _Padding = ...,
    return_mask: Literal[False] = ...,
    ceil_mode=...,
    data_format=...,
    name=...,
) -> Tensor: ...
@overload
def max_pool2d(
    x,
    kernel_size,
    stride=...,
    padding: _Padding = ...,
    return_mask: Literal[True] = ...,
    ceil_mode=...,
    data_format=...,
    name=...,
) -> tuple[Tensor, Tensor]: ...
@overload
def max_pool3d(
    x,
    kernel_size,
    stride=...,
    padding: _Padding = ...,
    return_mask: Literal[False] = ...,
    ceil_mode=...,
    data_format=...,
    name=...,
) -> Tensor: ...
@overload
def max_pool3d(
    x,
    kernel_size,
    stride=...,
    padding: _Padding = ...,
    return_mask: Literal[True] = ...,
    ceil_mode=...,
    data_format=...,
    name=...,
) -> tuple[Tensor, Tensor]: ...
@overload
def adaptive_max_pool1d(x, output_size, return_mask: Literal[False] = ..., name=...) -> Tensor: ...
@overload
def adaptive_max_pool1d(x, output_size, return_mask: Literal[True] = ..., name=...) -> tuple[Tensor, Tensor]: ...
@overload
def adaptive_max_pool2d(
    x, output_size: OutputSizeLike | Tensor, return_mask: Literal[False] = ..., name=...
) -> Tensor: ...
@overload
def adaptive_max_pool2d(
    x, output_size: OutputSizeLike | Tensor, return_mask: Literal[True] = ..., name=...
) -> tuple[Tensor, Tensor]: ...
@overload
def adaptive_max_pool3d(
    x, output_size: OutputSizeLike | Tensor, return_mask: Literal[False] = ..., name=...
) -> Tensor: ...
@overload
def adaptive_max_pool3d(
    x, output_size: OutputSizeLike | Tensor, return_mask: Literal[True] = ..., name=...
) -> tuple[Tensor, Tensor]: ...
@overload
def fractional_max_pool2d(
    x, output_size, kernel_size=..., random_u=..., return_mask: Literal[False] = ..., name=...
) -> Tensor: ...
@overload
def fractional_max_pool2d(
    x, output_size, kernel_size=..., random_u=..., return_mask: Literal[True] = ..., name=...
) -> tuple[Tensor, Tensor]: ...
@overload
def fractional_max_pool3d(
    x, output_size, kernel_size=..., random_u=..., return_mask: Literal[False] = ..., name=...
) -> Tensor: ...
@overload
def fractional_max_pool3d(
    x, output_size, kernel_size=..., random_u=..., return_mask: Literal[True] = ..., name=...
) -> tuple[Tensor, Tensor]: ...
@amend
def max_unpool1d(data_format: Literal["NCL"]): ...
@amend
def max_unpool2d(data_format: Literal["NCHW"], padding: Size2): ...
@amend
def max_unpool3d(data_format: Literal["NCDHW"], padding: Size3): ...
