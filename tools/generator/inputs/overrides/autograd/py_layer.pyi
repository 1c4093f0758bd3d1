from collections.abc import Callable
from typing import Any, Protocol, type_check_only

from typing_extensions import Concatenate, ParamSpec, TypeVar

from generator.inputs.markers import added, exact
from paddle._typing import TensorOrTensors
from paddle.autograd.py_layer import PyLayerMeta
from paddle.base.libpaddle import eager

_P = ParamSpec("_P")
_R = TypeVar("_R")
_R_co = TypeVar("_R_co", covariant=True)
_FunctionT = TypeVar("_FunctionT", bound=Callable[..., object])

@type_check_only
class _HasForward(Protocol[_P, _R_co]):
    @property  # pyrefly and ty do not solve a ParamSpec through a static method
    def forward(self) -> Callable[Concatenate[Any, _P], _R_co]: ...

class PyLayerContext:
    def save_for_backward(self, *tensors: TensorOrTensors | None) -> None: ...
    # `forward` hands whatever it likes to `backward` as attributes.
    @added
    def __getattr__(self, name: str, /) -> Any: ...
    @added
    def __setattr__(self, name: str, value: Any, /) -> None: ...

class PyLayer:
    # `(*Any, **Any)` is the signature that every override is compatible with.
    @staticmethod
    def forward(ctx: PyLayerContext, *args: Any, **kwargs: Any) -> Any: ...
    @exact
    @staticmethod
    def backward(ctx: PyLayerContext, *args: Any, **kwargs: Any) -> Any: ...
    @added
    @classmethod
    def apply(cls: type[_HasForward[_P, _R]], *args: _P.args, **kwargs: _P.kwargs) -> _R: ...

def once_differentiable(backward: _FunctionT) -> _FunctionT: ...

class PyLayer(eager.PyLayer, PyLayerContext, metaclass=PyLayerMeta): ...  # <3.0
