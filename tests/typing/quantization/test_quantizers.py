"""Quantization during and after training."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, quantization
from paddle.quantization.observers import AbsmaxObserver
from paddle.quantization.quanters import FakeQuanterWithAbsMaxObserver


class Net(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.linear = nn.Linear(4, 2)

    def forward(self, x: Tensor) -> Tensor:
        return self.linear(x)


def test_quantization_keeps_the_model() -> None:
    quanter = FakeQuanterWithAbsMaxObserver(moving_rate=0.9)
    qat = quantization.QAT(quantization.QuantConfig(activation=quanter, weight=quanter))
    check(assert_type(qat.quantize(Net()), Net), Net)

    model = Net()
    model.eval()
    ptq = quantization.PTQ(quantization.QuantConfig(activation=AbsmaxObserver(quant_bits=8), weight=None))
    model = ptq.quantize(model)
    model(paddle.rand([1, 4]))
    check(assert_type(ptq.convert(model), Net), Net)
    with pytest.raises(TypeError):
        AbsmaxObserver(bits=8)  # error
