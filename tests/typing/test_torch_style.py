"""The PyTorch spellings that Paddle 3.3 accepts."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn


def test_dim_keyword_on_functions() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(paddle.sum(x, dim=1, keepdim=True), Tensor), Tensor)
    check(assert_type(paddle.mean(input=x, dim=0), Tensor), Tensor)
    check(assert_type(paddle.argmax(x, dim=-1), Tensor), Tensor)
    check(assert_type(paddle.cumsum(input=x, dim=1), Tensor), Tensor)
    check(assert_type(paddle.unsqueeze(input=x, dim=0), Tensor), Tensor)


def test_cat_and_stack() -> None:
    parts = [paddle.ones([2, 2]), paddle.zeros([2, 2])]
    check(assert_type(paddle.cat(parts, dim=1), Tensor), Tensor)
    check(assert_type(paddle.stack(tensors=parts, dim=0), Tensor), Tensor)


def test_input_and_other_keywords() -> None:
    a, b = paddle.rand([2, 2]), paddle.rand([2, 2])
    check(assert_type(paddle.add(input=a, other=b, alpha=2), Tensor), Tensor)
    check(assert_type(paddle.matmul(input=a, other=b), Tensor), Tensor)
    check(assert_type(paddle.maximum(input=a, other=b), Tensor), Tensor)
    check(assert_type(paddle.pow(input=a, exponent=2), Tensor), Tensor)
    check(assert_type(paddle.div(a, b + 1, rounding_mode="floor"), Tensor), Tensor)


def test_varargs_views() -> None:
    x = paddle.rand([2, 3, 4])
    check(assert_type(x.view(2, -1), Tensor), Tensor)
    check(assert_type(x.reshape(6, 4), Tensor), Tensor)
    check(assert_type(x.permute(0, 2, 1).contiguous(), Tensor), Tensor)
    check(assert_type(x.transpose(-2, -1), Tensor), Tensor)
    check(assert_type(x[:1].expand(5, -1, -1), Tensor), Tensor)
    check(assert_type(x.repeat(2, 1, 1), Tensor), Tensor)


def test_size_called_as_a_method() -> None:
    x = paddle.rand([2, 3])
    check(assert_type(x.size(0), int), int)
    check(assert_type(paddle.zeros(x.size()), Tensor), Tensor)
    check(assert_type(x.dim(), int), int)
    assert x.size == 6


def test_device_and_requires_grad_keywords() -> None:
    x = paddle.tensor([1.0, 2.0], device="cpu", requires_grad=True)
    check(assert_type(x.requires_grad, bool), bool)
    check(assert_type(paddle.zeros([2], device=x.device), Tensor), Tensor)
    check(assert_type(paddle.arange(4, device="cpu"), Tensor), Tensor)
    check(assert_type(paddle.ones_like(x, requires_grad=True), Tensor), Tensor)


def test_device_object() -> None:
    device = paddle.device("cuda" if paddle.cuda.is_available() else "cpu")
    check(assert_type(paddle.ones([2]).to(device), Tensor), Tensor)
    check(assert_type(nn.Linear(2, 2).to(device), nn.Linear), nn.Linear)


def test_new_tensor_helpers() -> None:
    x = paddle.from_numpy(np.ones((2, 3), dtype="float32"))
    check(assert_type(x.new_zeros((4, 3)), Tensor), Tensor)
    check(assert_type(x.new_full([1], 7.0), Tensor), Tensor)
    check(assert_type(x.clone().requires_grad_(), Tensor), Tensor)
    check(assert_type(paddle.as_tensor([1, 2]), Tensor), Tensor)


def test_gather_with_dim_and_index() -> None:
    logp = paddle.rand([2, 3])
    target = paddle.to_tensor([[0], [2]])
    check(assert_type(paddle.gather(logp, 1, target), Tensor), Tensor)
    check(assert_type(logp.gather(dim=1, index=target), Tensor), Tensor)
    check(assert_type(paddle.index_select(logp, dim=1, index=target.flatten()), Tensor), Tensor)


def test_compat_sort_split_equal() -> None:
    x = paddle.rand([2, 4])
    check(assert_type(paddle.compat.sort(x, dim=1, descending=True).values, Tensor), Tensor)
    check(assert_type(paddle.compat.split(x, 2, dim=1)[0], Tensor), Tensor)
    check(assert_type(paddle.compat.equal(x, x), bool), bool)


def test_module_and_parameter() -> None:
    class Scaled(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.gain = nn.Parameter(paddle.ones([4]))
            self.blocks = nn.ModuleList([nn.Linear(4, 4), nn.SiLU()])

        def forward(self, x: Tensor) -> Tensor:
            for block in self.blocks:
                x = block(x)
            return x * self.gain

    model = Scaled()
    model.load_state_dict(model.state_dict(), strict=True)
    model.zero_grad()
    check(assert_type(model.forward(paddle.ones([1, 4])), Tensor), Tensor)


def test_functional_aliases() -> None:
    x = paddle.rand([2, 4])
    check(assert_type(F.softmax(x, dim=-1), Tensor), Tensor)
    check(assert_type(F.normalize(x, p=2, dim=1), Tensor), Tensor)
    check(assert_type(F.dropout(input=x, p=0.1), Tensor), Tensor)
    check(assert_type(F.cross_entropy(x, target=paddle.to_tensor([0, 3])), Tensor), Tensor)


def test_init_functions() -> None:
    layer = nn.Linear(4, 4)
    nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
    nn.init.trunc_normal_(layer.weight, std=0.02)
    nn.init.xavier_uniform_(layer.weight, gain=nn.init.calculate_gain("tanh"))
    if layer.bias is not None:
        nn.init.zeros_(layer.bias)


def test_wrong_split_method_rejects_dim() -> None:
    with pytest.raises(Exception):
        paddle.rand([2, 4]).split(2, dim=1)  # wrong


def test_wrong_compat_sort_rejects_axis() -> None:
    with pytest.raises(Exception):
        paddle.compat.sort(paddle.rand([2, 3]), axis=1)  # wrong


def test_wrong_native_linear_has_no_bias_keyword() -> None:
    with pytest.raises(Exception):
        nn.Linear(4, 4, bias=False)  # wrong


def test_wrong_misspelt_rounding_mode() -> None:
    with pytest.raises(Exception):
        paddle.div(paddle.ones([2]), paddle.ones([2]), rounding_mode="flor")  # wrong


def test_wrong_misspelt_keyword_on_an_aliased_op() -> None:
    with pytest.raises(Exception):
        paddle.argmax(paddle.rand([2, 3]), dims=1)  # wrong


def test_wrong_misspelt_fan_mode() -> None:
    with pytest.raises(Exception):
        nn.init.kaiming_normal_(nn.Linear(2, 2).weight, mode="fanout")  # wrong
