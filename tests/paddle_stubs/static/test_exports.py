"""Every way to export a model, to name the function that does it, and to wrap the model first."""

import re
import sysconfig
from pathlib import Path

import pytest

MODEL = "import paddle\nclass Net(paddle.nn.Layer):\n    def forward(self, x):\n        return x.tolist()\n"
# By the file of Paddle that hands the model to `jit.save` or `to_static`.
EXPORTS = {
    "jit/api.py": ["paddle.jit.save(net, 'out', spec)", "paddle.jit.json_to_pdmodel(net, spec, 'in', 'out')"],
    "onnx/export.py": [
        "paddle.onnx.export(net, 'out', input_spec=spec)",
        "import paddle2onnx; paddle2onnx.dygraph2onnx(net, 'out', spec)",
    ],
    "hapi/model.py": [
        "paddle.Model(net, spec).save('out', training=False)",
        "model = paddle.Model(network=net, inputs=spec[0]); model.prepare(); model.save('out', False)",
        "from paddle.hapi import Model as M; M(net, spec).save(str(1), training=bool(input()))",
        "model, train = paddle.Model(net), False; model.save('out', train)",
        "from paddle import Model; Model(net).save('out', **{'training': False})",
        "paddle.jit.save(paddle.Model(net).network, 'out', spec)",
    ],
    "quantization/imperative/ptq.py": ["paddle.quantization.ImperativePTQ().save_quantized_model(net, 'out', spec)"],
    "quantization/imperative/qat.py": [
        "paddle.quantization.ImperativeQuantAware().save_quantized_model(layer=net, path='out')",
        "import paddleslim; paddleslim.QAT().save_quantized_model(net, 'out', input_spec=spec)",
    ],
    "incubate/jit/inference_decorator.py": ["paddle.incubate.jit.inference(net)"],
    "distributed/auto_parallel/static/helper.py": ["paddle.distributed.to_static(net, input())"],
}
SPELLINGS = [
    "import paddle.jit as pj; pj.save(net, 'out')",
    "from paddle import jit as J; J.save(net, 'out')",
    "from paddle.jit import save as keep; keep(layer=net, path='out')",
    "from paddle.jit import api; api.save(net, 'out')",
    "import paddle.jit.api as a; a.save(net, 'out')",
    "from paddle import onnx as O; O.export(net, 'out')",
    "from paddle.onnx import export; export(net, 'out')",
    "j = paddle.jit; keep = j.save; keep(net, 'out')",
    "import functools; functools.partial(paddle.jit.save, path='out')(net)",
    "{'a': paddle.jit.save}['a'](net, 'out')",
    "getattr(paddle.jit, 'save')(net, 'out')",
    "def go(write=paddle.jit.save):\n        write(net, 'out')",
    "from compat import static; static(net)",
    "from compat import J as K; K.save(net, 'out')",
    "import compat; compat.keep(net, 'out')",
    "from compat import ship; ship(net)",
    "import steps; steps.finish(net)",
]
COMPAT = """\
import paddle.jit as J
keep = J.save
static = J.to_static(full_graph=True)
def ship(net):
    keep(net, 'out')
"""
STEPS = "import compat\ndef finish(net):\n    compat.ship(net)\n"
WRAPPERS = [
    "paddle.amp.decorate(net, level='O2')",
    "paddle.amp.decorate(models=net, optimizers=input())[0]",
    "paddle.amp.decorate([net, Net()], level='O2')[0]",
    "paddle.DataParallel(layers=net)",
    "paddle.DataParallel(net)._layers",
    "paddle.distributed.fleet.distributed_model(net)",
    "paddle.distributed.fleet.utils.mix_precision_utils.MixPrecisionLayer(net)",
    "paddle.distributed.shard_layer(net, input())",
    "paddle.distributed.parallelize(net)[0]",
    "paddle.distributed.auto_parallel.intermediate.parallelize.parallelize_model(net)",
    "paddle.distributed.to_distributed(net, input(), input(), 1)[0]",
    "fully_shard(net)",
    "paddle.distributed.sharding.group_sharded_parallel(net, input(), 'os')[0]",
    "paddle.device.cuda.cuda_graphed_layer.CUDAGraphedLayer(net)",
    "paddle.nn.SyncBatchNorm.convert_sync_batchnorm(net)",
    "paddle.nn.utils.weight_norm(net)",
    "paddle.nn.utils.remove_weight_norm(net)",
    "paddle.nn.utils.spectral_norm(net)",
    "paddle.quantization.QAT(input()).quantize(net)",
    "paddle.quantization.PTQ(input()).convert(net)",
    "paddle.quantization.imperative.fuse_utils.fuse_layers(net, [])",
    "paddle.jit.to_static(net)",
    "net.to('cpu').astype('float32').eval()",
]


@pytest.fixture
def export(check):
    """Checks a line that stands in a function which nothing calls."""

    def run(line, top=""):
        start = "net, spec = Net(), [paddle.static.InputSpec([None])]"
        script = f"import paddle\nfrom model import Net\n{top}\ndef main():\n    {start}\n    {line}\n"
        files = {"model.py": MODEL, "compat.py": COMPAT, "steps.py": STEPS, "export.py": script}
        status, output, errors = check(files, "export.py")
        return status, output.partition(" ")[0], errors

    return run


FOUND = (1, "model.py:4:18:", "1 finding in 1 file\n")


@pytest.mark.parametrize("line", [*(line for lines in EXPORTS.values() for line in lines), *SPELLINGS])
def test_exports(export, line):
    assert export(line) == FOUND


@pytest.mark.parametrize(("module", "name"), [("jit", "save"), ("onnx", "export")])
def test_star_imports(export, module, name):
    assert export(f"{name}(net, 'out')", f"from paddle.{module} import *") == FOUND


@pytest.mark.parametrize("top", ["J, nn = paddle.jit, paddle.nn", "J: object = getattr(paddle, 'jit')"])
def test_a_global_counts_as_what_it_holds(export, top):
    assert export("J.save(net, 'out')", top) == FOUND


def test_a_subclass_of_model(export):
    top = "class Mine(paddle.Model):\n    def __init__(self):\n        super().__init__(Net())"
    assert export("Mine().save('out', training=False)", top) == FOUND


@pytest.mark.parametrize("wrapped", WRAPPERS)
def test_wrappers(export, wrapped):
    top = "from paddle.distributed.fsdp.fully_shard import fully_shard"
    assert export(f"paddle.jit.save({wrapped}, 'out', spec)", top) == FOUND


@pytest.mark.parametrize(
    "line",
    [
        "paddle.save(net, 'out')",
        "paddle.Model(net, spec).save('out')",
        "paddle.Model(net, spec).save('out', training=True)",
        "import torch; torch.jit.save(net, 'out'); torch.onnx.export(net, 'out')",
        "from paddle import jit; from numpy import save; save(net, 'out')",
        "from paddle import onnx; paddle.profiler.Profiler().export('out')",
    ],
)
def test_other_functions_of_these_names_export_nothing(export, line):
    status, _, errors = export(line)
    assert (status, errors.split("; ")[0]) == (0, "0 findings in 1 file")


def test_paddle_has_no_other_exporter():
    root = Path(sysconfig.get_path("purelib")) / "paddle"
    call = re.compile(rb"^[^>.#\n'\"]*(paddle\.jit\.save|dygraph2onnx|p2o\.dygraph2onnx)\(", re.M)
    callers = {file.relative_to(root).as_posix() for file in root.rglob("*.py") if call.search(file.read_bytes())}
    assert "hapi/model.py" in callers and callers <= EXPORTS.keys()
