from generator.inputs.markers import amend
from paddle import Tensor
from paddle.nn import Layer

class BaseQuantizer:
    def __init__(self, quant_bits: int = ...) -> None: ...
    def sample_data(self, layer: Layer, tensors: tuple[Tensor, ...]) -> None: ...

class BaseHistQuantizer:
    @amend
    def __init__(bins: int, upsample_bins: int): ...

class HistQuantizer:
    @amend
    def __init__(hist_percent: float): ...
