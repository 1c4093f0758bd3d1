from paddle.base.libpaddle import TensorDistAttr

from generator.inputs.markers import releases

if releases("<3.0"):
    class TensorBase:
        @property
        def dist_attr(self) -> TensorDistAttr | MaybeNone: ...
