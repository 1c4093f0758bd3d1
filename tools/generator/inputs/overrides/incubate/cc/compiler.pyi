from collections.abc import Callable
from typing import Literal

from typing_extensions import TypedDict, Unpack

from paddle.incubate.cc.compiler import OverloadedFunc

class _CompileOptions(TypedDict, total=False):
    train: bool
    ap_path: str
    ap_workspace_dir: str
    backend_device: str
    target_framework: str
    compile_engine: Literal["CINN", "PCC"]

def compile(func: Callable[..., object], *args: bool | str, **kwargs: Unpack[_CompileOptions]) -> OverloadedFunc: ...
