"""Try every public member of Tensor on an eager tensor and on a graph value, and print how they differ as JSON."""

import contextlib
import functools
import inspect
import json
import sys
import warnings

import numpy as np

import paddle
from harness import sandbox

GRAPH_VALUE = paddle.static.Variable if paddle.__version__.startswith("2.") else paddle.pir.Value  # what to_static uses
DATA = {"float32": [[0.3, 0.6], [0.8, 0.1]], "int64": [[3, 6], [8, 1]], "bool": [[True, False], [False, True]]}


def arguments(x):
    """Lists of arguments, one of which suits nearly every method."""
    index, mask = paddle.to_tensor([0, 1]), paddle.ones([2, 2], "bool")
    return [
        *[(), (x,), (1,), (0.5,), (x, x), (x, 0.5), (0, 1), (0, 1, 1), (2.0, 0, 1.0), ("float64",), (print,)],
        *[([4],), ([1, 0],), ([2], [1]), (mask, 1.0), (mask, x), (index,), (index, x), (index, 0, x), (index, 0, 1.0)],
        *[(index[None], 1.0, 0), ((index,), x), (0, index[None], x), (x[None], x[None]), (x[0],), (x[0], x)],
        *[(mask,), (index[None], x[:1], 0)],
    ]


def eager_calls(name):
    for dtype, data in DATA.items():
        for number in range(len(arguments(paddle.to_tensor(data)))):
            x = paddle.to_tensor(data, dtype, stop_gradient=name != "register_hook")
            try:
                result = getattr(x[None] if name.startswith("baddbmm") else x, name)(*arguments(x.clone())[number])
            except Exception:
                continue
            yield dtype, number, result


@contextlib.contextmanager
def static_mode():
    paddle.enable_static()
    yield
    paddle.disable_static()


def in_graph(dtype, use):
    """The result or the error, and the warnings."""
    with (
        static_mode(),
        paddle.static.program_guard(paddle.static.Program()),
        warnings.catch_warnings(record=True) as said,
    ):
        warnings.simplefilter("always")
        try:
            result = use(paddle.static.data("x", [2, 2], dtype))
        except Exception as error:
            return error, ""
        return type(result), " ".join(str(warning.message) for warning in said)


def classify(name):
    if not hasattr(GRAPH_VALUE, name):
        return "missing"
    if not callable(getattr(paddle.Tensor, name)):
        eager = getattr(paddle.ones([2, 2]), name)
        kind, _ = in_graph("float32", lambda x: getattr(x, name))
        return "refusing" if isinstance(kind, Exception) else difference(eager, kind)
    tried = False
    for dtype, number, eager in eager_calls(name):
        tried = True

        def call(x, number=number):
            return getattr(x[None] if name.startswith("baddbmm") else x, name)(*arguments(x)[number])

        kind, said = in_graph(dtype, call)
        if not isinstance(kind, Exception):
            return "not_in_place" if "does not perform inplace" in said else difference(eager, kind)
    return "refusing" if tried else untried(name)


def difference(eager, kind):
    if kind is type(None) and eager is not None:
        return "blank"
    return "graph_value" if kind is GRAPH_VALUE and not isinstance(eager, paddle.Tensor) else "same"


def untried(name):
    """A method for which no arguments were found can still show that it is for eager mode only."""
    method = getattr(GRAPH_VALUE, name)
    if inspect.isfunction(method):
        parameters = inspect.signature(method).parameters.values()
        count = sum(p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)
        error, _ = in_graph("float32", lambda x: method(x, *[None] * (count - 1)))
        if "in dynamic graph mode" in str(error):
            return "refusing"
    return "untried"


def numpy_passes(name):
    function = getattr(np, name)
    more = {"moveaxis": (0, 1), "swapaxes": (0, 1), "clip": (0, 1), "transpose": ((1, 0),)}.get(name, ())
    kind, _ = in_graph("float32", lambda x: function(*[x] * getattr(function, "nin", 1), *more))
    return isinstance(kind, type) and kind is not np.ndarray


def main():
    warnings.simplefilter("ignore")
    kinds = {"numpy_passing": list(filter(numpy_passes, sys.argv[1:]))}
    names = [name for name in dir(paddle.Tensor) if not name.startswith("_")]
    found = sandbox.run_in_groups([functools.partial(classify, name) for name in names], size=12)
    for name, kind in zip(names, found, strict=True):
        kinds.setdefault("crashing" if isinstance(kind, sandbox.Lost) else kind, []).append(name)
    print(json.dumps(kinds))


if __name__ == "__main__":
    main()
