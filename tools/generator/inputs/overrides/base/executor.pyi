from collections.abc import Mapping, Sequence
from typing import Any, Literal, overload

import numpy.typing as npt
from typing_extensions import TypeAlias

from paddle import Tensor
from paddle._typing import TensorLike
from paddle.base.core import DenseTensor, _Scope
from paddle.base.libpaddle import Place
from paddle.static import CompiledProgram, Program

_FeedValue: TypeAlias = TensorLike | DenseTensor | Sequence[object]
_Feed: TypeAlias = Mapping[str, _FeedValue] | Sequence[Mapping[str, _FeedValue]]
_Fetch: TypeAlias = str | Tensor | Sequence[_Fetch]

class Executor:
    place: Place
    program_caches: dict[str, Any]
    ctx_caches: dict[str, Any]
    trainer_caches: dict[str, Any]
    scope_caches: dict[str, Any]
    micro_scope_cache: dict[str, Any]
    var_caches: dict[str, Any]
    pruned_program_caches: dict[str, Any]
    pruned_program_scope_caches: dict[str, Any]
    op_role_key: str
    @overload
    def run(
        self,
        program: Program | CompiledProgram | None = ...,
        feed: _Feed | None = ...,
        fetch_list: _Fetch | None = ...,
        feed_var_name=...,
        fetch_var_name=...,
        scope: _Scope | None = ...,
        return_numpy: Literal[True] = ...,
        use_program_cache=...,
        use_prune=...,
    ) -> list[npt.NDArray[Any]]: ...
    @overload
    def run(
        self,
        program: Program | CompiledProgram | None = ...,
        feed: _Feed | None = ...,
        fetch_list: _Fetch | None = ...,
        feed_var_name=...,
        fetch_var_name=...,
        scope: _Scope | None = ...,
        return_numpy: Literal[False] = ...,
        use_program_cache=...,
        use_prune=...,
    ) -> list[DenseTensor]: ...
