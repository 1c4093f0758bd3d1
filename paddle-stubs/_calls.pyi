# Hand-written, and only in the stubs: what stands for `__call__` in a layer. The project's profile defines most.
from typing import Any, Protocol, TypeVar, overload, type_check_only

from paddle._jedi import TYPE_CHECKING
from paddle_stubs_profile import Call as Call, KeywordCall as KeywordCall, OverloadedCall as OverloadedCall

_T_co = TypeVar("_T_co", covariant=True)

@type_check_only
class _Wrapper(Protocol[_T_co]):
    @property
    def _layers(self) -> _T_co: ...

@type_check_only
class WrapperCall:
    """To call a wrapper such as `DataParallel` is to call the layer in it."""

    @overload
    def __get__(self, layer: None, owner: object, /) -> Any: ...
    @overload
    def __get__(self, layer: _Wrapper[_T_co], owner: object, /) -> _T_co: ...
    def __call__(self, *inputs: Any, **kwargs: Any) -> Any: ...  # for pyright, which at times skips `__get__`

if not TYPE_CHECKING:  # for Jedi, which cannot follow a ParamSpec, but does follow a body
    class Call:
        def __get__(self, layer, owner):
            return layer.forward

    KeywordCall = OverloadedCall = Call
