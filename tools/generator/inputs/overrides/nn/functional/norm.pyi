from typing import overload

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import DataLayout1D, DataLayout2D, DataLayout3D

_GroupLayout: TypeAlias = DataLayout1D | DataLayout2D | DataLayout3D

@amend
def batch_norm(x: Tensor): ...
@overload
def group_norm(
    x: Tensor,
    num_groups: int,
    epsilon: float = 1e-05,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    data_format: _GroupLayout = "NCHW",
    name: str | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def group_norm(
    input: Tensor,
    num_groups: int,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-05,
    *,
    data_format: _GroupLayout = "NCHW",
    name: str | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def group_norm(
    input: Tensor,
    num_groups: int,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    epsilon: float,
    data_format: _GroupLayout = "NCHW",
    name: str | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def group_norm(
    *,
    x: Tensor,
    num_groups: int,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float,
    data_format: _GroupLayout = "NCHW",
    name: str | None = None,
) -> Tensor: ...
