from typing import Any

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.amp.auto_cast import _OptimizerLike

_ScaleStateDict: TypeAlias = dict[str, Any]  # empty while scaling is off

class AmpScaler:
    _enable: bool
    _scale: Tensor
    @amend
    def minimize(optimizer: _OptimizerLike, *args: object, **kwargs: object): ...
    @amend
    def set_init_loss_scaling(new_init_loss_scaling: float): ...

class GradScaler:
    @amend
    def minimize(optimizer: _OptimizerLike, *args: object, **kwargs: object): ...
    @amend
    def step(optimizer: _OptimizerLike): ...
    def unscale_(self, optimizer: _OptimizerLike) -> None: ...
    @amend
    def set_init_loss_scaling(new_init_loss_scaling: float): ...
