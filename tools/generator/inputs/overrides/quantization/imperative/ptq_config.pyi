from paddle.quantization.imperative.ptq_quantizer import BaseQuantizer

class PTQConfig:
    def __init__(self, activation_quantizer: BaseQuantizer, weight_quantizer: BaseQuantizer) -> None: ...
