# The gradual profile. strict.pyi says what each switch is for.
from typing import Any, Protocol, overload, type_check_only

from typing_extensions import TypeAlias, TypeAliasType, TypeVar

from paddle import Tensor
from paddle._typing.matching import Unannotated
from paddle_stubs.profiles.standard import Absent

__all__ = ["Absent", "Input", "Layer", "Lenient", "Option"]

_T = TypeVar("_T")
_T_co = TypeVar("_T_co", covariant=True)

AnyString = TypeAliasType("AnyString", str)  # beside a plain `str`, ty would drop the options and complete none
Option: TypeAlias = _T | AnyString
Input: TypeAlias = _T | Any
Lenient: TypeAlias = object

@type_check_only
class _Gives(Protocol[_T_co]):
    def forward(self, *inputs: Any, **kwargs: Any) -> _T_co: ...

class Layer:
    def __init__(self, *args: Any, **kwargs: Any) -> None: ...  # a `type[Layer]` stands for any subclass
    def __getattr__(self, name: str) -> Any: ...
    @overload  # a `forward` whose result is not known, which the next overload would take for a tensor
    def __call__(self: _Gives[Unannotated], *inputs: Any, **kwargs: Any) -> Any: ...
    @overload
    def __call__(self: _Gives[Tensor], *inputs: Any, **kwargs: Any) -> Tensor: ...
    @overload
    def __call__(self: _Gives[tuple[Tensor, Tensor]], *inputs: Any, **kwargs: Any) -> tuple[Tensor, Tensor]: ...
    @overload  # anything else may be a union, such as a record or a tuple by a flag
    def __call__(self, *inputs: Any, **kwargs: Any) -> Any: ...
