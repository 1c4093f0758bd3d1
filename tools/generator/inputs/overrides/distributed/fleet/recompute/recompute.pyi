from collections.abc import Callable, Sequence
from typing import TypeVar, overload

from typing_extensions import ParamSpec, TypedDict

from generator.inputs.markers import amend, exact

_P = ParamSpec("_P")
_T = TypeVar("_T")

class _Ctx(TypedDict, total=False):
    segments: int
    preserve_rng_state: bool

# A ParamSpec cannot be joined with keywords, so a call with one of recompute's own options keeps only the result.
@exact
@overload
def recompute(function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T: ...
@overload
def recompute(function: Callable[..., _T], *args: object, use_reentrant: bool, **kwargs: object) -> _T: ...
@overload
def recompute(function: Callable[..., _T], *args: object, preserve_rng_state: bool, **kwargs: object) -> _T: ...
@overload
def recompute(function: Callable[..., _T], *args: object, offload_indices: Sequence[int], **kwargs: object) -> _T: ...
@amend
def recompute_sequential(*args: object, **kwargs: object): ...
