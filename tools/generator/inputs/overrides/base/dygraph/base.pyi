from collections.abc import Callable
from typing import Literal, overload

from typing_extensions import TypeVar

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import NestedNumericSequence, TensorLike

_FunctionT = TypeVar("_FunctionT", bound=Callable[..., object])

class _DecoratorContextManager:
    def __call__(self, func: _FunctionT) -> _FunctionT: ...
    def __enter__(self) -> None: ...
    @amend
    def __exit__() -> None: ...

class set_grad_enabled:
    prev: bool
    def __init__(self, mode: bool) -> None: ...

@overload
def grad(
    outputs,
    inputs,
    grad_outputs=...,
    retain_graph=...,
    create_graph=...,
    only_inputs=...,
    allow_unused: Literal[False] = ...,
    no_grad_vars=...,
    *,
    dump_backward_graph_path=...,
) -> list[Tensor]: ...
@overload  # None for an input that the outputs do not depend on
def grad(
    outputs,
    inputs,
    grad_outputs=...,
    retain_graph=...,
    create_graph=...,
    only_inputs=...,
    allow_unused: bool = ...,
    no_grad_vars=...,
    *,
    dump_backward_graph_path=...,
) -> list[Tensor | None]: ...

class enable_grad:
    prev: bool

class no_grad_:
    prev: bool

@amend  # <3.0
def to_variable(value: TensorLike | NestedNumericSequence, zero_copy: bool | None) -> Tensor: ...
