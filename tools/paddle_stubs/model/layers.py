"""What Paddle's own layers take, to say it when they get something else."""

from __future__ import annotations

import re
from typing import Any

from paddle import nn
from paddle_stubs.model.calls import Call, describe, is_builtin
from paddle_stubs.model.records import Fault

_CHANNELS = ("_in_channels", "_num_channels", "_num_features")


def misfit(call: Call) -> Fault | None:
    """The fault, if the layer is one of Paddle's and cannot take its first argument."""
    layer = call.layer
    if not call.inputs or not is_builtin(layer):
        return None
    given = call.inputs[0]
    looked_at: list[object] = []

    def fault(code: str, takes: str, mend: str = "") -> Fault:
        message = f"{call.name} takes {takes}, and gets {given}{mend and '; '}{mend}"
        return Fault(code, message, certain=True, culprit=looked_at if code == "shape" else None)

    def differs(axis: int, size: int) -> bool:
        looked_at.append(given.shape[axis] if -len(given.shape) <= axis < len(given.shape) else None)
        return looked_at[-1] not in (size, "?")

    if isinstance(layer, nn.Embedding):
        return None if "int" in given.dtype else fault("dtype", "integer ids", 'cast them with `.astype("int64")`')
    kind = next(base.__name__ for base in type(layer).__mro__ if base.__module__.startswith("paddle.nn."))
    spatial = re.search(r"(?:Conv|Pool|Norm(?=[23]))(\d)D", kind)
    if spatial and len(given.shape) != int(spatial[1]) + 2:
        return fault("shape", f"{int(spatial[1]) + 2} axes")
    if isinstance(layer, nn.Linear):
        if differs(-1, layer.weight.shape[0]):
            return fault("shape", f"{layer.weight.shape[0]} features")
    elif isinstance(layer, nn.LayerNorm):
        sizes = list(layer._normalized_shape)
        if any(differs(axis - len(sizes), size) for axis, size in enumerate(sizes)):
            return fault("shape", f"a shape that ends in {sizes}")
    elif isinstance(layer, (nn.LSTM, nn.GRU, nn.SimpleRNN, nn.LSTMCell, nn.GRUCell, nn.SimpleRNNCell)):
        if differs(-1, layer.input_size):
            return fault("shape", f"{layer.input_size} features")
    elif channels := _channels(layer, kind):
        last = str(getattr(layer, "_data_format", None) or getattr(layer, "_data_layout", "")).endswith("C")
        if differs(-1 if last else 1, channels):
            elsewhere = len(given.shape) > 2 and given.shape[1 if last else -1] == channels
            return fault("shape", f"{channels} channels", "transpose it, or set `data_format`" if elsewhere else "")
    else:
        return None
    weight = describe(next(iter(layer.parameters()), None))
    # Half precision may be meant: under `auto_cast`, and in norms, it meets float32 weights.
    if weight and weight.dtype != given.dtype and "float16" not in weight.dtype + given.dtype:
        return fault("dtype", weight.dtype, f'cast it with `.astype("{weight.dtype}")`')
    return None


def _channels(layer: Any, kind: str) -> int | None:
    if not re.search("Conv|BatchNorm|InstanceNorm|GroupNorm", kind) or not layer.parameters():
        return None
    stated = next((vars(layer)[name] for name in _CHANNELS if name in vars(layer)), None)
    return int(stated or layer.parameters()[0].shape[0])
