"""Record each op of an eager run, by standing between Python and Paddle's kernels."""

from __future__ import annotations

import contextlib
import enum
import functools
import inspect
import math
import re
import sys
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import FrameType
from typing import Any

import numpy as np

import paddle
from paddle_stubs.model import patching
from paddle_stubs.model.calls import Recorder, dtype_name, frozen, is_builtin
from paddle_stubs.model.places import Sources
from paddle_stubs.model.trace import Node, Op, Trace, positions
from paddle_stubs.model.trees import leaves

_MOST_OPS, _MOST_OPERAND = 200_000, 2_000_000
# An operator's method -> its kernel, and how it is written.
_OPERATORS = {
    "add": ("add", "+"),
    "sub": ("subtract", "-"),
    "mul": ("multiply", "*"),
    "matmul": ("matmul", "@"),
    "truediv": ("divide", "/"),
    "div": ("divide", "/"),
    "floordiv": ("floor_divide", "//"),
    "mod": ("remainder", "%"),
    "pow": ("pow", "**"),
    "gt": ("greater_than", ">"),
    "ge": ("greater_equal", ">="),
    "lt": ("less_than", "<"),
    "le": ("less_equal", "<="),
    "eq": ("equal", "=="),
    "ne": ("not_equal", "!="),
    "getitem": ("getitem", "x[...]"),
    "setitem": ("setitem", "x[...] ="),
}
# The methods of Tensor that do their work without a call of `_C_ops`.
_METHODS = re.compile(
    rf"__r?({'|'.join(_OPERATORS)})__|__(array|float|int|bool|index)__"
    r"|numpy|item|tolist|detach_?|clone|contiguous|copy_|zero_|set_value"
    r"|_copy_to|_tensor_use_gpudnn|_new_shared_tensor|_inplace_assign|_apply_?|to_sparse_csr"
)
_READS_SHAPE = re.compile(r"\w+_like|shape\d*|numel|is_empty")
_DRAWS = re.compile(
    r"(uniform|gaussian)\w*|truncated_gaussian\w*|rand(int|perm|om)|bernoulli|multinomial|poisson|binomial"
    r"|exponential|dirichlet|standard_gamma|gumbel_softmax"
)
_TAKES_LOGITS = re.compile("cross_entropy_with_softmax|softmax_with_cross_entropy|log_softmax")
_PLUMBING = re.compile(r"_.*|<.*|wrapper|forward|inner|fun")

# Changes the tensor that an op, given by its number, is about to get.
Tamper = tuple[int, Callable[[Any], Any]]


class Look(enum.Enum):
    GLANCE = "the ops, with shapes and dtypes"
    VALUES = "also some values of each tensor"
    GRADIENTS = "also the size of each tensor's gradient, and what overwrites the tensor"


class Tracer:
    active: Tracer | None = None

    def __init__(
        self,
        sources: Sources,
        weights: Mapping[int, str],
        recorder: Recorder,
        look: Look = Look.GLANCE,
        tamper: Tamper | None = None,
    ) -> None:
        self.trace = Trace()
        self.hooks: list[Any] = []  # to be removed after the backward pass
        self._sources, self._weights, self._recorder = sources, weights, recorder
        self._look, self._tamper = look, tamper
        self._nodes: dict[int, tuple[weakref.ref[Any], Node]] = {}
        self._versions: list[tuple[Any, int, Node]] = []

    def call(self, action: Callable[[], Any], inputs: Sequence[Any]) -> Any:
        self.trace.inputs = [self._node(tensor) for tensor in inputs]
        for node in self.trace.inputs:
            node.from_inputs = True
        try:
            with patching.replaced(_changes()):
                Tracer.active = self
                result = action()
        finally:
            Tracer.active = None
            self._versions.clear()
        self.trace.results = [self._node(leaf) if isinstance(leaf, paddle.Tensor) else None for leaf in leaves(result)]
        return result

    @staticmethod
    @contextlib.contextmanager
    def paused() -> Iterator[None]:
        tracer, Tracer.active = Tracer.active, None
        try:
            yield
        finally:
            Tracer.active = tracer

    def run(self, name: str, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Run one op and note it. The ops that it calls in turn are not noted."""
        if len(self.trace.ops) == _MOST_OPS:
            self.trace.whole = False
            return function(*args, **kwargs)
        if self._tamper and self._tamper[0] == len(self.trace.ops):
            args = (self._tamper[1](args[0]), *args[1:])
        given = _flat([args, list(kwargs.values())])
        tensors = [each for each in given if isinstance(each, paddle.Tensor)]
        op = self._op(name, tensors, [each for each in given if isinstance(each, (int, float, str, type(None)))])
        self.trace.ops.append(op)
        version = tensors[0].inplace_version if tensors else 0
        result = function(*args, **kwargs)
        made = [each for each in _flat([result]) if isinstance(each, paddle.Tensor)]
        if tensors and (tensors[0].inplace_version != version or name in ("set_value", "copy_", "zero_")):
            op.in_place, made = True, [tensors[0], *(each for each in made if each is not tensors[0])]
            self._note_writes(op)
        elif name.endswith("stop_gradient"):
            made = tensors
        op.outputs = [self._made(tensor, op) for tensor in made]
        return result

    def _op(self, name: str, tensors: list[Any], options: list[Any]) -> Op:
        bare = name.strip("_")
        kernel, sign = _OPERATORS.get(bare) or _OPERATORS.get(bare[1:] if name.startswith("__r") else "") or (bare, "")
        if _READS_SHAPE.fullmatch(kernel) or kernel == "expand_as":
            tensors = tensors[: kernel == "expand_as"]
        within = self._within(sys._getframe(3))
        called = next((each for each in reversed(within) if not _PLUMBING.fullmatch(each)), sign or name)
        inputs = [self._node(tensor) for tensor in tensors]
        op = Op(kernel, f"`{called}`", self._sources.here(), within, inputs, options)
        op.no_grad, op.draws = not paddle.is_grad_enabled(), _draws(kernel, options)
        call = self._recorder.open[-1] if self._recorder.open else None
        if call and is_builtin(call.layer):
            op.shown, op.layer, op.held = call.name, type(call.layer).__name__, bool(call.path)
        if _TAKES_LOGITS.fullmatch(kernel) and inputs and math.prod(inputs[0].shape) <= _MOST_OPERAND:
            op.operand = frozen(tensors[0])
        return op

    def _within(self, frame: FrameType | None) -> tuple[str, ...]:
        names = []
        while frame and not self._sources.rank(frame.f_code.co_filename):
            if frame.f_globals.get("__name__", "").startswith("paddle."):
                names.append(frame.f_code.co_name)
            frame = frame.f_back
        return tuple(names)

    def _node(self, tensor: Any) -> Node:
        reference, node = self._nodes.get(id(tensor), (None, None))
        if reference and node and reference() is tensor:
            return node
        node = self._new(tensor)
        node.weight = self._weights.get(id(tensor), "") if node.learns else ""
        node.from_weights = id(tensor) in self._weights
        return node

    def _made(self, tensor: Any, op: Op) -> Node:
        node = self._new(tensor)
        node.op = op
        node.from_inputs = any(each.from_inputs for each in op.inputs)
        node.from_weights = any(each.from_weights for each in op.inputs)
        node.from_chance = op.draws or any(each.from_chance for each in op.inputs)
        return node

    def _new(self, tensor: Any) -> Node:
        node = Node(tuple(tensor.shape), dtype_name(tensor.dtype))
        if not tensor.stop_gradient and not node.is_float and "complex" not in node.dtype:
            tensor.stop_gradient = True  # Paddle leaves it off on indices, and dies in a backward pass through them
        node.learns = not tensor.stop_gradient
        self._nodes[id(tensor)] = weakref.ref(tensor), node
        if self._look is not Look.GLANCE and tensor._is_initialized() and tensor.is_dense():
            self._look_at(tensor, node)
        return node

    def _look_at(self, tensor: Any, node: Node) -> None:
        def note_gradient(gradient: Any) -> None:
            self.trace.last_gradient = node
            if gradient is not None and gradient._is_initialized():
                node.gradient = size_of(gradient)

        with paddle.no_grad():
            values = frozen(tensor).reshape(-1)
        node.values = values[positions(node.shape)]
        if node.is_float and values.size:
            node.nan_share, node.infinite = float(np.isnan(values).mean()), bool(np.isinf(values).any())
        if self._look is Look.GRADIENTS:
            self._versions.append((tensor, tensor.inplace_version, node))
            if node.learns:
                self.hooks.append(tensor.register_hook(note_gradient))

    def _note_writes(self, op: Op) -> None:
        """Views share one version, so this also finds the tensors that are written through another."""
        for tensor, version, node in self._versions:
            if not node.overwritten_by and tensor.inplace_version != version:
                node.overwritten_by = op


def size_of(gradient: Any) -> float:
    """The sum of the magnitudes, which is finite only if each element is."""
    return float(gradient.abs().sum()) if gradient.is_dense() else 1.0


def _flat(items: Any) -> list[Any]:
    return [each for item in items for each in (_flat(item) if isinstance(item, (list, tuple)) else (item,))]


def _draws(kernel: str, options: list[Any]) -> bool:
    if kernel not in ("dropout", "rnn", "rrelu"):
        return bool(_DRAWS.fullmatch(kernel))
    if "is_test" in options:  # the older way to call a kernel, with each option after its name
        named = dict(zip(options, options[1:]))
        return not named["is_test"] and named.get("dropout_prob") != 0
    flags = [each for each in options if type(each) is bool]
    rate = next((each for each in options if type(each) is float), 1.0)
    if kernel == "rnn":  # its dropout is between its layers
        return not flags[-1] and rate > 0 and [each for each in options if type(each) is int][2] > 1
    return not flags[0] and rate > 0


def _traced(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    def traced(*args: Any, **kwargs: Any) -> Any:
        tracer = Tracer.active
        if tracer is None or not paddle.in_dynamic_mode():
            return function(*args, **kwargs)
        Tracer.active = None
        try:
            return tracer.run(name, function, args, kwargs)
        finally:
            Tracer.active = tracer

    return traced


def _stop_gradient(original: Any) -> property:
    """The user's `x.stop_gradient = True` is an op, like `detach`. Paddle's own is another, which nobody meant."""
    asked, unasked = _traced("stop_gradient", original.__set__), _traced("paddles_stop_gradient", original.__set__)

    def write(tensor: Any, value: bool) -> None:
        by_paddle = sys._getframe(1).f_globals.get("__name__", "").startswith("paddle.")
        changes = value and not (by_paddle and original.__get__(tensor))
        (original.__set__ if not changes else unasked if by_paddle else asked)(tensor, value)

    return property(original.__get__, write)


@functools.cache
def _changes() -> list[tuple[patching.Binding, Any]]:
    modules = [paddle._C_ops, paddle._legacy_C_ops]
    kernels = [value for module in modules for value in vars(module).values() if inspect.isbuiltin(value)]
    traced = {id(kernel): _traced(kernel.__name__, kernel) for kernel in kernels}
    members = vars(paddle.Tensor)
    replacements = {
        **{name: _traced(name, member) for name, member in members.items() if _METHODS.fullmatch(name)},
        "stop_gradient": _stop_gradient(members["stop_gradient"]),
        "data": property(_traced("detach", members["data"].__get__), members["data"].__set__),
    }
    return [
        *((binding, traced[id(binding.value)]) for binding in patching.bindings(kernels)),
        *((patching.Binding(paddle.Tensor, name, members[name]), each) for name, each in replacements.items()),
    ]
