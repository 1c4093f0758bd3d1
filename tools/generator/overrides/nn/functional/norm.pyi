from typing import overload

from generator.markers import amend
from paddle import Tensor

@amend
def batch_norm(x: Tensor): ...
@overload
def group_norm(x, num_groups, epsilon=1e-05, weight=None, bias=None, data_format="NCHW", name=None): ...
@overload  # torch's spelling
def group_norm(input, num_groups, weight=None, bias=None, eps=1e-05): ...
