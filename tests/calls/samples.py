"""Finds, for as many public callables as it can, a call in Paddle's own spelling that runs."""

import inspect
from dataclasses import dataclass

from verdicts import NAMESPACE, runs

import paddle

MODULES = (
    "paddle",
    "paddle.linalg",
    "paddle.fft",
    "paddle.special",
    "paddle.compat",
    "paddle.compat.nn.functional",
    "paddle.nn",
    "paddle.nn.functional",
)
# Tried in turn for every tensor parameter.
TENSORS = (
    "floats(2, 2)",
    "floats(2, 2, 2)",
    "floats(2, 2, 2, 2)",
    "floats(2, 2, 2, 2, 2)",
    "floats(2)",
    "ints(2, 2)",
    "bools(2, 2)",
    "complexes(2, 2)",
)
# A value for a parameter that has no default, or None for one.
VALUES = {
    **dict.fromkeys(("axis", "dim", "min", "low", "padding_idx"), "0"),
    **dict.fromkeys(("k", "n", "p", "num_or_indices", "num_or_sections", "chunks", "shifts", "repeats"), "1"),
    **dict.fromkeys(("kernel_size", "kernel_sizes", "stride", "output_size", "num_groups", "groups", "max"), "1"),
    **dict.fromkeys(("in_channels", "out_channels", "num_features", "num_channels", "normalized_shape"), "2"),
    **dict.fromkeys(("in_features", "out_features", "num_embeddings", "embedding_dim", "norm_type"), "2"),
    **dict.fromkeys(("num_rows", "num_columns", "num_classes", "size", "num", "row", "col", "window_length"), "2"),
    **dict.fromkeys(("shape", "shape_or_dtype", "repeat_times", "output_sizes"), "[2, 2]"),
    **dict.fromkeys(("fill_value", "value", "q", "start"), "0.5"),
    **dict.fromkeys(("stop", "end"), "2"),
    **dict.fromkeys(("perm", "dims"), "[1, 0]"),
    **dict.fromkeys(("mask", "condition"), "bools(2, 2)"),
    **dict.fromkeys(("data", "obj"), "[1]"),
    "index": "ints(2)",
    "indices": "ints(2, 2)",
    "dtype": "'float32'",
    "pad": "[1, 1, 1, 1]",
    "unbiased": "True",
    "axes": "[0, 1]",
}
# Arguments that the tables above do not find, by the callable's name.
SPECIAL = {
    "index_put": {"indices": "[ints(1)]", "value": "floats(2)"},
    "index_put_": {"indices": "[ints(1)]", "value": "floats(2)"},
    "index_add": {"value": "floats(2, 2)"},
    "index_add_": {"value": "floats(2, 2)"},
    "where": {"x": "floats(2, 2)", "y": "floats(2, 2)"},
    "cross": {"x": "floats(3)", "y": "floats(3)", "axis": "0"},
    "unflatten": {"shape": "[1, 2]"},
    "embedding": {"x": "ints(2)"},
    "fold": {"x": "floats(1, 2, 4)"},
    "cross_entropy": {"label": "ints(2)"},
    "CrossEntropyLoss": {"label": "ints(2)"},
    "bucketize": {"sorted_sequence": "floats(2)"},
    "tile": {"repeat_times": "[1, 2]"},
    "unfold": {"step": "1", "axis": "0"},
    "normal": {"shape": "[2]"},
    "one_hot": {"x": "ints(2)"},
    "group_norm": {"num_groups": "1"},
    "interpolate": {"x": "floats(2, 2, 2, 2)", "size": "[2, 2]"},
    "diagonal": {"axis1": "0", "axis2": "1"},
}
CALLED_LAYERS = ("CrossEntropyLoss", "MSELoss", "PairwiseDistance", "CosineSimilarity", "ReLU", "Softmax")
NEVER_CALLED = {
    "paddle.index_put_",  # the process crashes unless `x` comes by position
    *("paddle.save", "paddle.load", "paddle.seed", "paddle.manual_seed", "paddle.flops", "paddle.nn.HSigmoidLoss"),
}


@dataclass(frozen=True)
class Sample:
    callee: str
    required: dict  # the arguments of a call that runs, in order
    optional: dict  # further arguments that it can take

    def call(self, /, *positional, **keywords):
        return f"{self.callee}({', '.join([*positional, *(f'{name}={value}' for name, value in keywords.items())])})"


def _value(parameter, tensor):
    annotation = str(parameter.annotation)
    if parameter.default not in (None, parameter.empty):
        return repr(parameter.default)
    if parameter.name in ("index", "indices", "mask", "condition") or not annotation.startswith(("Tensor", "paddle.T")):
        if annotation.startswith(("Sequence[Tensor]", "list[Tensor]")):
            return f"[{tensor}, {tensor}]"
        return VALUES.get(parameter.name, tensor if parameter.default is parameter.empty else None)
    return tensor


def _sample(callee, name, function, is_method):
    try:
        parameters = list(inspect.signature(function).parameters.values())[is_method:]
    except (TypeError, ValueError):
        return None
    parameters = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    special = {k: v for k, v in SPECIAL.get(name, {}).items() if k == "x" or k in {p.name for p in parameters}}
    for tensor in TENSORS:
        values = {p.name: special.get(p.name) or _value(p, tensor) for p in parameters}
        needed = [p.name for p in parameters if p.default is p.empty or p.name in special]
        receiver = "bools(2, 2)" if name == "where" else special.get("x", tensor)
        sample = Sample(callee.format(receiver), {name: values.pop(name) for name in needed}, values)
        has_data = is_method or sample.required or inspect.isclass(function)  # the others switch global state
        if has_data and runs(sample.call(**sample.required)):
            usable = {k: v for k, v in values.items() if v and k not in ("name", "out")}
            return Sample(sample.callee, sample.required, usable)
    return None


def samples():
    callables = [
        (f"{{}}.{name}", name, function, True)
        for name, function in sorted(vars(paddle.Tensor).items())
        if inspect.isfunction(function) and not name.startswith("_")
    ]
    for module in filter(runs, MODULES):
        for name, function in sorted(vars(eval(module, NAMESPACE)).items()):
            is_layer = inspect.isclass(function) and issubclass(function, paddle.nn.Layer)
            if (inspect.isfunction(function) or is_layer) and not name.startswith(("_", "set_", "enable", "disable")):
                callables.append((f"{module}.{name}", name, function, False))
    for layer in CALLED_LAYERS:
        callables.append((f"paddle.nn.{layer}()", layer, getattr(paddle.nn, layer).forward, True))
    found = (_sample(*entry) for entry in callables if entry[0] not in NEVER_CALLED)
    return [sample for sample in found if sample]
