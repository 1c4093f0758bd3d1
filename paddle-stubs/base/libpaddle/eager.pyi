# Hand-written: the C++ side of eager mode.
from _typeshed import Incomplete

from paddle.tensor.tensor import Tensor as Tensor

class PyLayer:
    """The base of `paddle.autograd.PyLayer`, which declares `apply` with its types."""

    container: Incomplete
    non_differentiable: Incomplete
    not_inplace_tensors: Incomplete
    materialize_grads: bool
    grad_in_dtype_consistent: bool
    def name(self) -> str: ...

def __getattr__(name: str) -> Incomplete: ...  # pyright: ignore[reportIncompleteStub]  # internals
