from typing_extensions import TypeAlias

from paddle import Tensor

Parameter: TypeAlias = Tensor  # as `nn.Parameter` is
