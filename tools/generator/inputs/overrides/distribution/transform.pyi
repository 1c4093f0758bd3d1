from generator.inputs.markers import added
from paddle import Tensor

class AbsTransform:
    @added
    def inverse(self, y: Tensor) -> tuple[Tensor, Tensor]: ...
    @added
    def inverse_log_det_jacobian(self, y: Tensor) -> tuple[Tensor, Tensor]: ...

class ReshapeTransform:
    @property
    def in_event_shape(self) -> tuple[int, ...]: ...
    @property
    def out_event_shape(self) -> tuple[int, ...]: ...
