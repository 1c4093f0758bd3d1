# Hand-written: the dtypes, and the limits of each.
import builtins
from typing import ClassVar, overload

from paddle._typing import InexactDTypeLike, IntegerDTypeLike
from paddle.base import libpaddle
from paddle.base.libpaddle import VarDesc as VarDesc
from paddle.base.libpaddle._enum import PybindEnum

class dtype(PybindEnum):
    """The type of a tensor's elements, such as `paddle.float32`."""

    UNDEFINED: ClassVar[dtype]
    BOOL: ClassVar[dtype]
    UINT8: ClassVar[dtype]
    UINT16: ClassVar[dtype]
    UINT32: ClassVar[dtype]
    UINT64: ClassVar[dtype]
    INT8: ClassVar[dtype]
    INT16: ClassVar[dtype]
    INT32: ClassVar[dtype]
    INT64: ClassVar[dtype]
    FLOAT8_E4M3FN: ClassVar[dtype]
    FLOAT8_E5M2: ClassVar[dtype]
    FLOAT16: ClassVar[dtype]
    BFLOAT16: ClassVar[dtype]
    FLOAT32: ClassVar[dtype]
    FLOAT64: ClassVar[dtype]
    COMPLEX64: ClassVar[dtype]
    COMPLEX128: ClassVar[dtype]
    PSTRING: ClassVar[dtype]
    ALL_DTYPE: ClassVar[dtype]
    def __dlpack_data_type__(self) -> tuple[builtins.int, builtins.int, builtins.int]: ...

DataType = dtype

bool: dtype
uint8: dtype
uint16: dtype
uint32: dtype
uint64: dtype
int8: dtype
int16: dtype
short: dtype
int32: dtype
int: dtype
int64: dtype
long: dtype
float8_e4m3fn: dtype
float8_e5m2: dtype
float16: dtype
half: dtype
bfloat16: dtype
float32: dtype
float: dtype
float64: dtype
double: dtype
complex64: dtype
cfloat: dtype
complex128: dtype
cdouble: dtype
pstring: dtype
raw: dtype

enable_pir_api: builtins.bool

def bind_datatype() -> None: ...
def bind_vartype() -> None: ...
def iinfo(dtype: IntegerDTypeLike | VarDesc.VarType) -> libpaddle.iinfo: ...
@overload
def finfo(dtype: InexactDTypeLike | VarDesc.VarType) -> libpaddle.finfo: ...
@overload  # torch's spelling
def finfo(*, type: InexactDTypeLike | VarDesc.VarType) -> libpaddle.finfo: ...
