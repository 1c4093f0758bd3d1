from typing_extensions import TypeAlias

from paddle import Tensor

# As a subclass it would fit no `list[Tensor]`, and mypy would refuse `w = layer.weight; w = w * 2`.
Parameter: TypeAlias = Tensor  # >=3.2
