"""What came or went between releases. The installed Paddle judges: a line is accepted exactly if it runs there."""

import pytest

from gates.examples import batch, runtime
from harness.checkers import CHECKERS

PRELUDE = """\
from collections import OrderedDict
import numpy as np
import paddle
import paddle.nn.functional as F
from paddle import nn
x, ids, image = paddle.ones([2, 2]), paddle.to_tensor([0, 1]), paddle.ones([1, 1, 4, 4])
linear = nn.Linear(2, 2)
"""
LINES = """\
x.shape[0] + x.size + x.ndim
x.shape.numel()
x.size()
x.device
x.is_cuda
x.requires_grad
x.long()
x.mT
x.new_zeros([2])
x.new_zeros(2, 3)
x.to("cpu", blocking=True)
x.to("cpu", non_blocking=True)
x.to("float64", copy=True)
x.copy_(x + 1, True)
x.copy_(x + 1, non_blocking=True)
x.view(-1, 1)
x.reshape(4, 1)
x.transpose(0, 1)
x.permute(1, 0)
x.sum(dim=0)
x.mean(dim=0)
x.unsqueeze(dim=0)
x.expand(2, 2)
x.clamp(0, 1)
x.softmax(dim=0)
x.astype(float)
x.astype(np.float64)
x.astype(np.dtype("int32"))
x.astype("float8_e4m3fn")
x.dtype == paddle.float32
x @ x
+x
1 & ids
1 | ids
ids << 1
paddle.float8_e5m2
paddle.long
paddle.zeros(2, 3)
paddle.zeros([2], device="cpu")
paddle.zeros([2], dtype=float)
paddle.arange(3, requires_grad=False)
paddle.cat([x, x])
paddle.concat([x, x], dim=0)
paddle.matmul(input=x, other=x)
paddle.add(x, x, alpha=2)
paddle.sqrt(x, out=x)
paddle.argmax(x, dim=0)
paddle.topk(x, 1, dim=0)
paddle.tensor([1])
paddle.device("cpu")
paddle.finfo("float32").eps
paddle.finfo(paddle.float32).eps
paddle.finfo(np.float32)
paddle.finfo(float)
paddle.finfo(type=paddle.float32)
paddle.iinfo("int32").max
paddle.iinfo(np.int32)
paddle.set_default_dtype(paddle.float32)
paddle.amp.auto_cast(dtype="bfloat16").__enter__()
paddle.amp.auto_cast(dtype=paddle.bfloat16).__enter__()
paddle.Tensor(np.ones(2))
paddle.Tensor([1.0, 2.0])
paddle.Tensor(data=[1.0])
paddle.Tensor(2, 3)
paddle.Tensor(np.ones(2), device="cpu")
paddle.Size([2])
paddle.compat
paddle.pir.Value
paddle.static.default_main_program().global_block().ops
paddle.static.Program().to_string(True)
paddle.base.framework.EagerParamBase([2], "float32")
paddle.base.framework.EagerParamBase(data=x)
nn.Parameter(x)
nn.Parameter([2], "float32")
nn.Module
nn.ModuleList
nn.ParameterDict
nn.Conv2d
nn.Conv2D(1, 1, 1, bias=False)
nn.LayerNorm(2, eps=0.1)
nn.LayerList(modules=[linear])
nn.Sequential(linear)(x)
nn.Sequential(OrderedDict(first=linear))
nn.Sequential.append
[layer for layer in nn.Sequential(linear)]
linear(input=x)
linear.eval().weight
linear.train().weight
linear.to(dtype="float64")
linear.to("cpu", non_blocking=True)
nn.Layer.add_module
linear.named_parameters(remove_duplicate=False)
linear.state_dict(keep_vars=True)
F.interpolate(image, [2, 2], mode="bilinear")
F.interpolate(image, [2, 2], mode="bilinear", antialias=True)
F.interpolate(image, scale_factor=2, recompute_scale_factor=True)
F.softmax(x, dim=0)
F.relu(input=x)
F.gelu(x, approximate="tanh")
F.dropout(x, inplace=False)
F.embedding(ids, x, max_norm=1.0)
F.pad(image, [1, 1, 1, 1], pad_from_left_axis=False)
paddle.jit.to_static(linear, full_graph=True)
paddle.optimizer.Adam(parameters=linear.parameters(), amsgrad=True)
""".splitlines()
SOURCES = [f"{PRELUDE}{line}\n" for line in LINES]


@pytest.fixture(scope="module")
def runs():
    return runtime.run(SOURCES, observe=False)


@pytest.mark.parametrize("checker", CHECKERS)
def test_a_line_is_accepted_exactly_if_it_runs(checker, runs):
    errors = [[said.message for said in each if said.is_error] for each in batch.check(checker, SOURCES, batch.OURS)]
    wrong = {
        line: run.failure or said
        for line, run, said in zip(LINES, runs, errors, strict=True)
        if bool(run.failure) != bool(said)
    }
    if wrong:
        pytest.fail("\n".join(f"{line}: {why!s:.200}" for line, why in wrong.items()), pytrace=False)
