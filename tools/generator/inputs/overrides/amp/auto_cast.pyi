from collections.abc import Collection, Sequence
from contextlib import _GeneratorContextManager
from typing import Any, Literal, Protocol, overload

from typing_extensions import TypeAlias, TypeVar

from generator.inputs.markers import amend
from paddle._typing import AmpDTypeLike, AmpDTypeName, AmpLevel, FloatDTypeName
from paddle.nn import Layer

_CustomList: TypeAlias = Collection[str]
_Excluded: TypeAlias = Layer | type[Layer] | Sequence[Layer | type[Layer]]
_ModelsT = TypeVar("_ModelsT", bound=Layer | Sequence[Layer])
_OptimizersT = TypeVar("_OptimizersT", bound=_OptimizerLike | Sequence[_OptimizerLike])

class _OptimizerLike(Protocol):
    def step(self, *args: Any, **kwargs: Any) -> object: ...

@amend
def auto_cast(dtype: AmpDTypeLike) -> _GeneratorContextManager[None]: ...
@amend
def autocast(dtype: AmpDTypeLike, cache_enabled: bool | None) -> _GeneratorContextManager[None]: ...
@overload
def decorate(
    models: _ModelsT,
    optimizers: None = ...,
    level: AmpLevel = ...,
    dtype: AmpDTypeName = ...,
    master_weight=...,
    save_dtype: FloatDTypeName | None = ...,
    master_grad=...,
    excluded_layers: _Excluded | None = ...,
) -> _ModelsT: ...
@overload
def decorate(
    models: _ModelsT,
    optimizers: _OptimizersT,
    level: AmpLevel = ...,
    dtype: AmpDTypeName = ...,
    master_weight=...,
    save_dtype: FloatDTypeName | None = ...,
    master_grad=...,
    excluded_layers: _Excluded | None = ...,
) -> tuple[_ModelsT, _OptimizersT]: ...
@amend
def get_autocast_dtype() -> Literal["float16", "bfloat16", "float32"]: ...
