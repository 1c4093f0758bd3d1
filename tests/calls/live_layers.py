"""Instances of every public layer, built in each of the ways that give it other attributes."""

import contextlib
import importlib
import inspect

import paddle
from paddle import nn
from paddle.vision import models

MODULES = (
    *("paddle.nn", "paddle.compat.nn", "paddle.sparse.nn", "paddle.incubate.nn", "paddle.nn.quant.quant_layers"),
    *("paddle.audio.features", "paddle.text", "paddle.vision.ops", "paddle.vision.models"),
)
# Required arguments other than a size, for which 2 will do.
VALUES = {
    **dict.fromkeys(("weight_shape", "shape", "output_sizes"), lambda: [2, 2]),
    **dict.fromkeys(("cell", "cell_fw", "cell_bw"), lambda: nn.GRUCell(2, 2)),
    "layer": lambda: nn.Linear(2, 2),
    "encoder_layer": lambda: nn.TransformerEncoderLayer(2, 2, 2),
    "decoder_layer": lambda: nn.TransformerDecoderLayer(2, 2, 2),
    "transitions": lambda: paddle.ones([2, 2]),
    "cutoffs": lambda: [1],
    "block": lambda: models.resnet.BasicBlock,
    "features": nn.ReLU,
    "version": lambda: "1.0",
}
# Each is built once for every entry here, on top of the arguments above.
WAYS = {
    "QuantizedConv2D": [{"layer": nn.Conv2D(2, 2, 1, padding_mode="reflect")}],
    "QuantizedConv2DTranspose": [{"layer": nn.Conv2DTranspose(2, 2, 1)}],
    "FakeQuantChannelWiseAbsMax": [{"channel_num": 2, "quant_on_weight": True}],
    "FakeQuantAbsMax": [{}, {"quant_on_weight": True}],
    "MAOutputScaleLayer": [{"layer": nn.ReLU()}],
    "Transformer": [{"d_model": 2, "nhead": 2, "dim_feedforward": 2}],
    "FusedMultiTransformer": [{"num_layers": 1}],
    "SqueezeNet": [{}, {"version": "1.1"}],
    "MultiheadAttention": [{}, {"kdim": 4, "add_bias_kv": True}],
    "GRU": [{}, {"num_layers": 8, "direction": "bidirect"}],
    "Conv1D": [{}, {"padding_mode": "reflect"}],
    **dict.fromkeys(("LSTM", "LSTMCell"), ({}, {"proj_size": 1})),
}
# They wrap layers that only a running distributed job can make.
UNBUILT = ("QuantizedColumnParallelLinear", "QuantizedRowParallelLinear")


def _required(cls):
    parameters = list(inspect.signature(cls.__init__).parameters.values())[1:]
    names = [p.name for p in parameters if p.default is p.empty and p.kind == p.POSITIONAL_OR_KEYWORD]
    return {name: VALUES.get(name, lambda: 2)() for name in names}


def live_layers():
    modules = map(importlib.import_module, MODULES)
    exported = dict.fromkeys(getattr(module, name) for module in modules for name in module.__all__)
    found = {}
    for cls in exported:
        if inspect.isclass(cls) and issubclass(cls, nn.Layer) and cls.__name__ not in UNBUILT:
            with paddle.LazyGuard() if ".vision.models." in cls.__module__ else contextlib.nullcontext():
                found[cls] = [cls(**_required(cls) | way) for way in WAYS.get(cls.__name__, [{}])]
    return found
