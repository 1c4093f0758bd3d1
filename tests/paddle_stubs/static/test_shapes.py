"""What the checker believes of axes and dtypes, held against Paddle's own inference."""

import pytest

import paddle
import paddle.nn.functional as F
from paddle import nn
from paddle_stubs.static.entry_points import run_file
from paddle_stubs.static.interpreter.observer import Observer
from paddle_stubs.static.project import Project, Source
from paddle_stubs.static.values import DYNAMIC, NUMBER

INPUTS = {"x": [None, 4], "seq": [2, None, 4], "image": [None, 4, None, 8]}
LAYERS = """
    nn.Linear(4,3)(seq) nn.Embedding(9,3)(x.argmax(1)) nn.Conv2D(4,2,3,stride=2)(image) nn.Conv2DTranspose(4,2,3)(image)
    nn.MaxPool2D(2)(image) nn.AdaptiveAvgPool2D(1)(image) nn.Upsample(scale_factor=2)(image) nn.Flatten()(image)
    nn.BatchNorm2D(4)(image) nn.LayerNorm(4)(seq) nn.GELU()(x) nn.Dropout()(x) nn.Identity()(x) nn.GRU(4,3)(seq)[0]
    nn.Sequential(nn.Linear(4,3),nn.ReLU())(x) nn.TransformerEncoderLayer(4,2,8)(seq)
"""
OPS = """
    x+1 2*x x/x.sum() seq*seq[:1] x>0 (x>0)&(x<1) ~(x>0) -x x@paddle.ones([4,2])
    paddle.matmul(seq,seq.transpose([0,2,1]))
    paddle.where(x>0,x,x*2) paddle.maximum(x,x) x.astype("int32") x.cast(paddle.float64) paddle.zeros_like(x,"int64")
    x.sum(0) seq.mean(axis=[0,2]) seq.max(-1,keepdim=True) x.argmax(1) (x>0).any() x.unsqueeze(-1) x[:,None].squeeze(1)
    image.flatten(2) image.flatten(1,2) x.flatten() x.reshape([-1,2]) seq.reshape([0,0,2,2]) x.reshape([x.shape[0],-1])
    paddle.concat([x,x]) paddle.concat([x,x],1) paddle.stack([x,x],-1) x[0] x[1:] x[:2,1:3] image[...,0] x[None]
    x[x>0] x[x[:,0]>0] paddle.nonzero(x) paddle.masked_select(x,x>0) paddle.gather(seq,x.argmax(1)) seq[x.argmax(1)]
    paddle.arange(x.shape[0]) paddle.zeros([x.shape[0],3]) paddle.full([2],1) F.max_pool2d(image,2) F.softmax(x)
    F.interpolate(image,scale_factor=2) F.interpolate(image,[4,4]) F.relu(x) x.clip(0,1) x.argsort() paddle.isnan(x)
    F.pad(image,[1,1,1,1])
"""


def believed(expression, tmp_path, stubs, monkeypatch):
    results = []
    observer = Observer()
    observer.returned = lambda value, node: results.append(value)
    monkeypatch.setattr("paddle_stubs.static.entry_points.all_rules", lambda run: observer)
    specs = ", ".join(f"paddle.static.InputSpec({shape})" for shape in INPUTS.values())
    (tmp_path / "op.py").write_text(
        "import paddle\nimport paddle.nn.functional as F\nfrom paddle import nn\n"
        f"@paddle.jit.to_static(input_spec=[{specs}], full_graph=True)\n"
        f"def f(x, seq, image):\n    return {expression}\n"
    )
    run_file(Source(str(tmp_path / "op.py")), Project(), stubs, all_forwards=False)
    return results[0]


@pytest.mark.parametrize("expression", (OPS + LAYERS).split())
def test_axes_and_dtype(expression, tmp_path, stubs, monkeypatch):
    ours = believed(expression, tmp_path, stubs, monkeypatch)
    with paddle.pir_utils.IrGuard(), paddle.static.program_guard(paddle.static.Program(), paddle.static.Program()):
        names = {name: paddle.static.data(name, shape) for name, shape in INPUTS.items()}
        real = eval(
            expression.replace("x.shape[0]", "paddle.shape(x)[0]"), {"paddle": paddle, "nn": nn, "F": F} | names
        )
        dtype, shape = real.dtype.name.lower(), real.shape  # it dies with its program
    assert ours.dtype in (None, dtype)
    for axis, size in zip(ours.axes, shape, strict=True):
        assert size == -1 if axis == DYNAMIC else axis == NUMBER or (size > 0 and axis.constant in (None, size))
