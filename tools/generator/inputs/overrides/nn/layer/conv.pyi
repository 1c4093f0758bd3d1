from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import ConvPadMode, Size1, Size2, Size3, WeightDTypeLike

class _ConvNd:
    output_padding: Any  # in whichever form it was given
    bias: Tensor | Any
    _in_channels: int
    _out_channels: int
    _groups: int
    _kernel_size: list[int]
    _stride: list[int]
    _dilation: list[int]
    _padding: Any  # in whichever form it was given
    @amend
    def __init__(padding_mode: ConvPadMode): ...

class Conv1D:
    @amend
    def __init__(padding_mode: ConvPadMode, dtype: WeightDTypeLike | None): ...

class Conv2D:
    @amend
    def __init__(padding_mode: ConvPadMode, dtype: WeightDTypeLike | None): ...

class Conv3D:
    @amend
    def __init__(padding_mode: ConvPadMode, dtype: WeightDTypeLike | None): ...

class Conv1DTranspose:
    @amend
    def __init__(output_padding: Size1): ...

class Conv2DTranspose:
    @amend
    def __init__(output_padding: Size2): ...

class Conv3DTranspose:
    @amend
    def __init__(output_padding: Size3): ...
