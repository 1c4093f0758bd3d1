from collections.abc import Callable
from typing import TypeVar

from typing_extensions import ParamSpec

_P = ParamSpec("_P")
_T = TypeVar("_T")

def recompute_hybrid(ctx, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T: ...
