from collections.abc import Callable
from typing import Any, TypeVar

from paddle.nn import Layer
from paddle.quantization.base_quanter import BaseQuanter

_QuanterT = TypeVar("_QuanterT", bound=BaseQuanter)

def quanter(class_name: str) -> Callable[[type[_QuanterT]], type[_QuanterT]]: ...

class QuanterFactory:
    partial_class: Callable[..., Layer] | Any
