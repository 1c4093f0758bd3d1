from collections.abc import Callable, Sequence
from typing import Literal, Protocol, overload, type_check_only

from _typeshed import StrPath
from typing_extensions import Concatenate, NotRequired, ParamSpec, TypeAlias, TypeVar, Unpack

from generator.inputs.markers import amend, exact
from paddle.jit.dy2static.program_translator import StaticFunction
from paddle.jit.translated_layer import TranslatedLayer
from paddle.nn import Layer
from paddle.static import BuildStrategy

Backends: TypeAlias = Literal["CINN", "PCC"]
_P = ParamSpec("_P")
_R = TypeVar("_R")
_LayerT = TypeVar("_LayerT", bound=Layer)
_R_co = TypeVar("_R_co", covariant=True)
_SelfT = TypeVar("_SelfT")
_SelfT_contra = TypeVar("_SelfT_contra", contravariant=True)

@type_check_only
class _Method(Protocol[_SelfT_contra, _P, _R_co]):
    # A function whose first parameter is named `self`.
    def __call__(_method, /, self: _SelfT_contra, *args: _P.args, **kwargs: _P.kwargs) -> _R_co: ...

class _ToStaticOptions:
    full_graph: NotRequired[bool | None]

class _ToStaticDecorator(Protocol):
    @exact
    @overload
    def __call__(self, function: _LayerT, /) -> _LayerT: ...
    @overload
    def __call__(self, function: _Method[_SelfT, _P, _R], /) -> Callable[Concatenate[_SelfT, _P], _R]: ...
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
@overload  # a method stays a plain function, so that it binds and overrides as before
def to_static(
    function: _Method[_SelfT, _P, _R],
    input_spec: Sequence[object] | None = ...,
    build_strategy: BuildStrategy | None = ...,
    backend: Backends | None = ...,
    **kwargs: Unpack[_ToStaticOptions],
) -> Callable[Concatenate[_SelfT, _P], _R]: ...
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
@amend  # <3.0
def load() -> TranslatedLayer: ...
