from collections.abc import Sequence
from typing import Literal, overload

from paddle import Tensor

@overload
def graph_khop_sampler(
    row: Tensor,
    colptr: Tensor,
    input_nodes: Tensor,
    sample_sizes: Sequence[int],
    sorted_eids: Tensor | None = ...,
    return_eids: Literal[False] = ...,
    name: str | None = ...,
) -> tuple[Tensor, Tensor, Tensor, Tensor]: ...
@overload
def graph_khop_sampler(
    row: Tensor,
    colptr: Tensor,
    input_nodes: Tensor,
    sample_sizes: Sequence[int],
    sorted_eids: Tensor | None = ...,
    return_eids: Literal[True] = ...,
    name: str | None = ...,
) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]: ...
