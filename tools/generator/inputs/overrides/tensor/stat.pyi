from collections.abc import Sequence
from typing import Literal, overload

from generator.inputs.markers import amend, exact
from paddle import Tensor

@overload
def median(
    x,
    axis: int | None = None,
    keepdim: bool = False,
    mode: Literal["avg"] = "avg",
    name: str | None = None,
    *,
    out: Tensor | None = None,
) -> Tensor: ...
@overload  # with the indices
def median(
    x,
    axis: int,
    keepdim: bool = False,
    *,
    mode: Literal["min"],
    name: str | None = None,
    out: tuple[Tensor, Tensor] | None = None,
) -> tuple[Tensor, Tensor]: ...
@overload
def median(
    x,
    axis: int,
    keepdim: bool,
    mode: Literal["min"],
    name: str | None = None,
    *,
    out: tuple[Tensor, Tensor] | None = None,
) -> tuple[Tensor, Tensor]: ...
@overload  # all elements
def median(
    x,
    axis: None = None,
    keepdim: bool = False,
    mode: Literal["avg", "min"] = "avg",
    name: str | None = None,
    *,
    dim: None = ...,
    out: Tensor | None = None,
) -> Tensor: ...
@overload  # torch's spelling, under which the mode is "min"
def median(
    x,
    *,
    dim: int,
    keepdim: bool = False,
    mode: Literal["min"] = "min",
    name: str | None = None,
    out: tuple[Tensor, Tensor] | None = None,
) -> tuple[Tensor, Tensor]: ...
@overload  # torch's spelling
def median(
    x,
    *,
    dim: int | None,
    keepdim: bool = False,
    mode: Literal["avg"],
    name: str | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def median(
    *,
    input: Tensor,
    dim: int,
    keepdim: bool = False,
    mode: Literal["min"] = "min",
    name: str | None = None,
    out: tuple[Tensor, Tensor] | None = None,
) -> tuple[Tensor, Tensor]: ...
@overload  # torch's spelling
def median(
    *,
    input: Tensor,
    axis: int,
    keepdim: bool = False,
    mode: Literal["min"] = "min",
    name: str | None = None,
    out: tuple[Tensor, Tensor] | None = None,
) -> tuple[Tensor, Tensor]: ...
@overload  # torch's spelling
def median(
    *,
    input: Tensor,
    axis: int | None = None,
    dim: int | None = ...,
    keepdim: bool = False,
    mode: Literal["avg"],
    name: str | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def median(
    *,
    input: Tensor,
    axis: None = None,
    dim: None = ...,
    keepdim: bool = False,
    mode: Literal["avg", "min"] = "min",
    name: str | None = None,
    out: Tensor | None = None,
) -> Tensor: ...
@overload  # torch's spelling
def median(
    *,
    input: Tensor,
    axis: int | None = None,
    dim: int | None = ...,
    keepdim: bool = False,
    mode: Literal["avg", "min"] = "min",
    name: str | None = None,
    out: Tensor | tuple[Tensor, Tensor] | None = None,
) -> Tensor | tuple[Tensor, Tensor]: ...
@exact
@overload  # an option that is not known
def median(
    x,
    axis: int | None = None,
    keepdim: bool = False,
    mode: Literal["avg", "min"] = "avg",
    name: str | None = None,
    *,
    dim: int | None = ...,
    out: Tensor | tuple[Tensor, Tensor] | None = None,
) -> Tensor | tuple[Tensor, Tensor]: ...
@overload
def nanmedian(
    x, axis: int | Sequence[int] | None = ..., keepdim=..., mode: Literal["avg"] = ..., name=...
) -> Tensor: ...
@overload  # with the indices
def nanmedian(x, axis: int, keepdim=..., mode: Literal["min"] = ..., name=...) -> tuple[Tensor, Tensor]: ...
@overload
def nanmedian(x, axis: Sequence[int] | None = ..., keepdim=..., mode: Literal["min"] = ..., name=...) -> Tensor: ...
@amend
def quantile(axis: int | list[int] | None): ...
@amend
def nanquantile(axis: int | list[int] | None): ...
