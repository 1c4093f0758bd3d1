from typing import Literal, overload

from typing_extensions import TypeAlias

from generator.inputs.markers import releases
from paddle.base import libpaddle
from paddle.base.libpaddle import VarDesc
from paddle_stubs_profile import Option

if releases("<3.3"):
    _IntegerName: TypeAlias = Option[Literal["int64", "int32", "int16", "int8", "uint8"]]
    _InexactName: TypeAlias = Option[Literal["float32", "float64", "float16", "bfloat16", "complex64", "complex128"]]

    def iinfo(dtype: dtype | VarDesc.VarType | _IntegerName) -> libpaddle.iinfo: ...
    @overload
    def finfo(dtype: dtype | VarDesc.VarType | _InexactName) -> libpaddle.finfo: ...
    @overload  # torch's spelling
    def finfo(*, type: dtype | VarDesc.VarType | _InexactName) -> libpaddle.finfo: ...

if releases("<3.0"):
    dtype: TypeAlias = VarDesc.VarType
