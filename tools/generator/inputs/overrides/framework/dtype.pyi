from typing import Literal, overload

from typing_extensions import TypeAlias

from paddle.base import libpaddle
from paddle.base.libpaddle import VarDesc
from paddle_stubs_profile import Option

_IntegerName: TypeAlias = Option[Literal["int64", "int32", "int16", "int8", "uint8"]]  # <3.3
_InexactName: TypeAlias = Option[
    Literal["float32", "float64", "float16", "bfloat16", "complex64", "complex128"]
]  # <3.3

def iinfo(dtype: dtype | VarDesc.VarType | _IntegerName) -> libpaddle.iinfo: ...  # <3.3
@overload  # <3.3
def finfo(dtype: dtype | VarDesc.VarType | _InexactName) -> libpaddle.finfo: ...
@overload  # torch's spelling; <3.3
def finfo(*, type: dtype | VarDesc.VarType | _InexactName) -> libpaddle.finfo: ...

dtype: TypeAlias = VarDesc.VarType  # <3.0
