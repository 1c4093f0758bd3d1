from typing import Any, Generic, Literal, overload

from typing_extensions import TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import OutputSizeLike, Size1, Size2, Size3
from paddle.nn import Layer
from paddle.nn.functional.pooling import _Padding

# What a max pooling layer gives: its constructor sets this from `return_mask`.
_PooledT = TypeVar("_PooledT", bound=Tensor | tuple[Tensor, Tensor], default=Tensor, covariant=True)

class AvgPool1D:
    @amend
    def __init__(padding: _Padding): ...

class AdaptiveAvgPool1D:
    @amend
    def __init__(output_size: Size1): ...

class AvgPool2D:
    ksize: Size2
    @amend
    def __init__(padding: _Padding): ...
    def forward(self, x: Tensor) -> Tensor: ...

class AdaptiveAvgPool2D:
    @amend
    def __init__(output_size: OutputSizeLike): ...

class AvgPool3D:
    ksize: Size3
    @amend
    def __init__(padding: _Padding): ...

class AdaptiveAvgPool3D:
    @amend
    def __init__(output_size: OutputSizeLike): ...

class MaxPool1D(Layer, Generic[_PooledT]):
    @overload
    def __init__(
        self: MaxPool1D[Tensor],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: Literal[False] = ...,
        ceil_mode=...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MaxPool1D[tuple[Tensor, Tensor]],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: Literal[True] = ...,
        ceil_mode=...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MaxPool1D[Any],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: bool = ...,
        ceil_mode=...,
        name=...,
    ) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class MaxPool2D(Layer, Generic[_PooledT]):
    ksize: Size2
    @overload
    def __init__(
        self: MaxPool2D[Tensor],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: Literal[False] = ...,
        ceil_mode=...,
        data_format=...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MaxPool2D[tuple[Tensor, Tensor]],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: Literal[True] = ...,
        ceil_mode=...,
        data_format=...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MaxPool2D[Any],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: bool = ...,
        ceil_mode=...,
        data_format=...,
        name=...,
    ) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class MaxPool3D(Layer, Generic[_PooledT]):
    ksize: Size3
    @overload
    def __init__(
        self: MaxPool3D[Tensor],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: Literal[False] = ...,
        ceil_mode=...,
        data_format=...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MaxPool3D[tuple[Tensor, Tensor]],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: Literal[True] = ...,
        ceil_mode=...,
        data_format=...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: MaxPool3D[Any],
        kernel_size,
        stride=...,
        padding: _Padding = ...,
        return_mask: bool = ...,
        ceil_mode=...,
        data_format=...,
        name=...,
    ) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class AdaptiveMaxPool1D(Layer, Generic[_PooledT]):
    @overload
    def __init__(self: AdaptiveMaxPool1D[Tensor], output_size, return_mask: Literal[False] = ..., name=...) -> None: ...
    @overload
    def __init__(
        self: AdaptiveMaxPool1D[tuple[Tensor, Tensor]], output_size, return_mask: Literal[True] = ..., name=...
    ) -> None: ...
    @overload
    def __init__(self: AdaptiveMaxPool1D[Any], output_size, return_mask: bool = ..., name=...) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class AdaptiveMaxPool2D(Layer, Generic[_PooledT]):
    @overload
    def __init__(
        self: AdaptiveMaxPool2D[Tensor], output_size: OutputSizeLike, return_mask: Literal[False] = ..., name=...
    ) -> None: ...
    @overload
    def __init__(
        self: AdaptiveMaxPool2D[tuple[Tensor, Tensor]],
        output_size: OutputSizeLike,
        return_mask: Literal[True] = ...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: AdaptiveMaxPool2D[Any], output_size: OutputSizeLike, return_mask: bool = ..., name=...
    ) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class AdaptiveMaxPool3D(Layer, Generic[_PooledT]):
    @overload
    def __init__(
        self: AdaptiveMaxPool3D[Tensor], output_size: OutputSizeLike, return_mask: Literal[False] = ..., name=...
    ) -> None: ...
    @overload
    def __init__(
        self: AdaptiveMaxPool3D[tuple[Tensor, Tensor]],
        output_size: OutputSizeLike,
        return_mask: Literal[True] = ...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: AdaptiveMaxPool3D[Any], output_size: OutputSizeLike, return_mask: bool = ..., name=...
    ) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class FractionalMaxPool2D(Layer, Generic[_PooledT]):
    @overload
    def __init__(
        self: FractionalMaxPool2D[Tensor],
        output_size,
        kernel_size=...,
        random_u=...,
        return_mask: Literal[False] = ...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: FractionalMaxPool2D[tuple[Tensor, Tensor]],
        output_size,
        kernel_size=...,
        random_u=...,
        return_mask: Literal[True] = ...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: FractionalMaxPool2D[Any], output_size, kernel_size=..., random_u=..., return_mask: bool = ..., name=...
    ) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class FractionalMaxPool3D(Layer, Generic[_PooledT]):
    @overload
    def __init__(
        self: FractionalMaxPool3D[Tensor],
        output_size,
        kernel_size=...,
        random_u=...,
        return_mask: Literal[False] = ...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: FractionalMaxPool3D[tuple[Tensor, Tensor]],
        output_size,
        kernel_size=...,
        random_u=...,
        return_mask: Literal[True] = ...,
        name=...,
    ) -> None: ...
    @overload
    def __init__(
        self: FractionalMaxPool3D[Any], output_size, kernel_size=..., random_u=..., return_mask: bool = ..., name=...
    ) -> None: ...
    @amend
    def forward() -> _PooledT: ...

class LPPool2D:
    ksize: Size2

class MaxUnPool1D:
    ksize: Size1
    @amend
    def __init__(data_format: Literal["NCL"]): ...

class MaxUnPool2D:
    ksize: Size2
    @amend
    def __init__(data_format: Literal["NCHW"], padding: Size2): ...

class MaxUnPool3D:
    ksize: Size3
    @amend
    def __init__(data_format: Literal["NCDHW"], padding: Size3): ...
