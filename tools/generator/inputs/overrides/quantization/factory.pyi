from collections.abc import Callable
from typing import TypeVar

from paddle.quantization.base_quanter import BaseQuanter

_QuanterT = TypeVar("_QuanterT", bound=BaseQuanter)

def quanter(class_name: str) -> Callable[[type[_QuanterT]], type[_QuanterT]]: ...
