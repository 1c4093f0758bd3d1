# Hand-written: the C++ side of eager mode.
from _typeshed import Incomplete

from paddle.tensor.tensor import Tensor as Tensor

class PyLayer:
    """The base of `paddle.autograd.PyLayer`, which declares the members."""

def __getattr__(name: str) -> Incomplete: ...
