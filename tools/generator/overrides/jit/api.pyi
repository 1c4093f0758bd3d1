from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, overload, type_check_only

from _typeshed import StrPath
from generator.markers import amend, exact
from typing_extensions import NotRequired, ParamSpec, TypeAlias, TypeVar, Unpack

from paddle.jit.dy2static.program_translator import StaticFunction
from paddle.nn import Layer
from paddle.static import BuildStrategy

Backends: TypeAlias = Literal["CINN", "PCC"]
_P = ParamSpec("_P")
_R = TypeVar("_R")
_LayerT = TypeVar("_LayerT", bound=Layer)
_MethodT = TypeVar("_MethodT", bound=_Method)

@type_check_only
class _Method(Protocol):
    # A function whose first parameter is named `self`.
    def __call__(method, /, self: Any, *args: Any, **kwargs: Any) -> Any: ...

class _ToStaticOptions:
    full_graph: NotRequired[bool | None]

class _ToStaticDecorator(Protocol):
    @exact
    @overload
    def __call__(self, function: _LayerT, /) -> _LayerT: ...
    @overload
    def __call__(self, function: _MethodT, /) -> _MethodT: ...
    @overload
    def __call__(self, function: Callable[_P, _R], /) -> StaticFunction[_P, _R]: ...

@overload  # a layer is converted in place
def to_static(
    function: _LayerT,
    input_spec: Sequence[object] | None = ...,
    build_strategy: BuildStrategy | None = ...,
    backend: Backends | None = ...,
    **kwargs: Unpack[_ToStaticOptions],
) -> _LayerT: ...
@overload  # a method keeps its own type, so that it binds and overrides as before
def to_static(
    function: _MethodT,
    input_spec: Sequence[object] | None = ...,
    build_strategy: BuildStrategy | None = ...,
    backend: Backends | None = ...,
    **kwargs: Unpack[_ToStaticOptions],
) -> _MethodT: ...
@overload
def to_static(
    function: Callable[_P, _R],
    input_spec: Sequence[object] | None = ...,
    build_strategy: BuildStrategy | None = ...,
    backend: Backends | None = ...,
    **kwargs: Unpack[_ToStaticOptions],
) -> StaticFunction[_P, _R]: ...
@overload  # as a decorator with arguments
def to_static(
    function: None = ...,
    input_spec: Sequence[object] | None = ...,
    build_strategy: BuildStrategy | None = ...,
    backend: Backends | None = ...,
    **kwargs: Unpack[_ToStaticOptions],
) -> _ToStaticDecorator: ...
@amend
def save(layer: Layer | Callable[..., object], path: StrPath, input_spec: Sequence[object] | None): ...
