from collections.abc import Callable, Mapping, Sequence
from typing import Literal, overload

from typing_extensions import TypeAlias, TypeVar

from generator.inputs.markers import amend
from paddle import Tensor

_T = TypeVar("_T")
_U = TypeVar("_U")
_TupleT = TypeVar("_TupleT", bound=tuple[object, ...])
_Branch: TypeAlias = Callable[[], _T]

@overload
def cond(
    pred: Tensor, true_fn: _Branch[_T], false_fn: _Branch[_U], name=..., return_names: Sequence[str] | None = ...
) -> _T | _U: ...
@overload  # a branch that is left out gives None
def cond(
    pred: Tensor,
    true_fn: _Branch[_T] | None = ...,
    false_fn: _Branch[_T] | None = ...,
    name=...,
    return_names: Sequence[str] | None = ...,
) -> _T | None: ...
@overload
def while_loop(
    cond: Callable[..., Tensor], body: Callable[..., object], loop_vars: list[_T], is_test=..., name=...
) -> list[_T]: ...
@overload
def while_loop(
    cond: Callable[..., Tensor], body: Callable[..., object], loop_vars: _TupleT, is_test=..., name=...
) -> _TupleT: ...
def case(pred_fn_pairs: Sequence[tuple[Tensor, _Branch[_T]]], default: _Branch[_T] | None = ..., name=...) -> _T: ...
def switch_case(
    branch_index: Tensor,
    branch_fns: Mapping[int, _Branch[_T]] | Sequence[tuple[int, _Branch[_T]]] | Sequence[_Branch[_T]],
    default: _Branch[_T] | None = ...,
    name=...,
) -> _T: ...
@amend
def Assert(cond: Tensor, data: Sequence[Tensor] | None, summarize: int) -> None: ...
@amend
def Print(
    input: Tensor,
    first_n: int,
    message: str | None,
    summarize: int,
    print_phase: Literal["forward", "backward", "both"],
) -> Tensor: ...
