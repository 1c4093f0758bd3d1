"""`--no-weights`: build without memory for the parameters, and check in the graph what only kernels would refuse."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import paddle
from paddle_stubs.model import eager, layers
from paddle_stubs.model.calls import Call, Recorder, specs_in
from paddle_stubs.model.evidence import Run
from paddle_stubs.model.export import Wrapped
from paddle_stubs.model.model import Model
from paddle_stubs.model.records import CannotCheck, Fault
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.specs import Spec

_FILLERS = ("set_value", "copy_", "fill_", "zero_", "normal_", "uniform_", "scale_")


@contextlib.contextmanager
def building() -> Iterator[None]:
    """Under this, parameters get no memory, not even from a constructor that fills them itself."""

    def skipping(fill: Callable[..., Any]) -> Callable[..., Any]:
        return lambda tensor, *args, **kwargs: fill(tensor, *args, **kwargs) if tensor._is_initialized() else tensor

    with contextlib.ExitStack() as stack:
        stack.enter_context(paddle.LazyGuard())
        stack.enter_context(mock.patch.object(paddle._legacy_C_ops, "coalesce_tensor"))  # packs an RNN's weights
        for name in _FILLERS:
            if fill := getattr(paddle.Tensor, name, None):
                stack.enter_context(mock.patch.object(paddle.Tensor, name, skipping(fill)))
        try:
            yield
        except Fault as fault:
            if fault.code == "attribute" or isinstance(fault.__cause__, AssertionError):
                raise
            raise CannotCheck(f"it cannot be built without weights: {fault}", fault.place) from fault.__cause__


def trace(model: Model, sample: Sample) -> Run:
    """Stands in for an eager run. The sizes are fixed, since a graph checks nothing along a dynamic axis."""

    def refuse_misfit(call: Call, _: object) -> None:
        if call.outputs is None and (fault := layers.misfit(call)):
            raise fault

    recorder = Recorder(model.paths, refuse_misfit)
    export = Wrapped(model, recorder, [Spec(spec.dtype, shape) for spec, shape in zip(model.specs, sample.shapes)])
    with contextlib.ExitStack() as stack:
        for name, rule in _RULES.items():
            if op := getattr(paddle._C_ops, name, None):
                stack.enter_context(mock.patch.object(paddle._C_ops, name, _checked(name, op, rule)))
        return eager.attempt(model, sample, recorder, export.convert, graph=True)


def _checked(name: str, op: Callable[..., Any], rule: Callable[..., Fault | None]) -> Callable[..., Any]:
    @functools.wraps(op)
    def checked(*args: Any, **kwargs: Any) -> Any:
        if len(specs := specs_in(args)) > (name != "expand") and (fault := rule(name, specs, args)):
            raise fault
        return op(*args, **kwargs)

    return checked


def _one_dtype(name: str, specs: list[Spec], args: tuple[Any, ...]) -> Fault | None:
    if specs[0].dtype == specs[1].dtype or "float16" in specs[0].dtype + specs[1].dtype:
        return None
    return Fault("dtype", f"`{name}` takes one dtype, and gets {specs[0]} and {specs[1]}", certain=True)


def _convolution(name: str, specs: list[Spec], args: tuple[Any, ...]) -> Fault | None:
    given, weight = specs[:2]
    groups = next(arg for arg in args if type(arg) is int)
    size = given.shape[-1 if str(args[-1]).endswith("C") else 1]
    if isinstance(weight.shape[1], int) and size not in ("?", weight.shape[1] * groups):
        return Fault("shape", f"`{name}` takes {weight.shape[1] * groups} channels, and gets {given}", certain=True)
    return _one_dtype(name, specs, args)


def _indexed(position: int, name: str, specs: list[Spec], args: tuple[Any, ...]) -> Fault | None:
    if "int" in specs[position].dtype:
        return None
    return Fault("dtype", f"`{name}` takes integer indices, and gets {specs[position]}", certain=True)


def _expansion(name: str, specs: list[Spec], args: tuple[Any, ...]) -> Fault | None:
    sizes = args[1] if len(args) > 1 and isinstance(args[1], (list, tuple)) else []
    for size, wanted in zip(reversed(specs[0].shape), reversed(sizes)):
        if type(wanted) is int and wanted != -1 and size not in (1, "?", wanted):
            return Fault("shape", f"`expand` widens only axes of size 1, and gets {specs[0]} for a size of {wanted}")
    return None


def _choice(name: str, specs: list[Spec], args: tuple[Any, ...]) -> Fault | None:
    if specs[0].dtype == "bool":
        return None
    return Fault("dtype", f"`where` takes a bool condition, and gets {specs[0]}", certain=True)


def _recurrence(name: str, specs: list[Spec], args: tuple[Any, ...]) -> Fault | None:
    state, hidden = specs[1], [arg for arg in args if type(arg) is int][1]
    if state.shape[-1] in ("?", hidden):
        return None
    return Fault("shape", f"the recurrent layer has states of {hidden} features, and gets {state}", certain=True)


_RULES: dict[str, Callable[..., Fault | None]] = {
    **dict.fromkeys(("conv2d", "conv3d", "depthwise_conv2d"), _convolution),
    **dict.fromkeys(("bmm", "layer_norm", "bitwise_and", "bitwise_or"), _one_dtype),
    **dict.fromkeys(("gather", "gather_nd", "index_select"), functools.partial(_indexed, 1)),
    "embedding": functools.partial(_indexed, 0),
    "expand": _expansion,
    "where": _choice,
    "rnn": _recurrence,
}
