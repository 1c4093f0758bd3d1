from collections.abc import Callable, Collection, Sequence

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor

_Variables: TypeAlias = Collection[Tensor | str]

@amend
def append_backward(no_grad_set: _Variables | None, callbacks: Sequence[Callable[..., object]] | None): ...
@amend
def gradients(target_gradients: Tensor | Sequence[Tensor | None] | None, no_grad_set: _Variables | None): ...
