"""Convert, save and load the model, as `paddle.jit.save` does, and run what comes back."""

from __future__ import annotations

import contextlib
import functools
import inspect
import os
import re
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from unittest import mock

import paddle
from paddle.jit import dy2static
from paddle.static import InputSpec
from paddle_stubs.model import explain
from paddle_stubs.model.calls import Call, Recorder, frozen, is_symbolic
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import printed
from paddle_stubs.model.records import Fault, Place
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.specs import Spec
from paddle_stubs.model.trees import leaves, mapped

_ENDLESS = 500  # steps along a dynamic axis, after which nothing else is going to end the loop


class _Slot:
    """Stands for the output of this number."""

    def __init__(self, index: int) -> None:
        self.index = index


class _Shell(paddle.nn.Layer):
    """Gives any target one form, from a list of tensors to a list of tensors. Its own code is not converted."""

    def __init__(self, layer: Any, body: Callable[[list[Any]], list[Any]]) -> None:
        super().__init__()
        self.held, self.body = layer, body

    @paddle.jit.not_to_static
    def forward(self, tensors: list[Any]) -> list[Any]:
        return self.body(tensors)


class Export:
    """`extras` gives further values of the graph to put out, once the target has been called."""

    def __init__(self, model: Model, specs: Sequence[Spec], recorder: Recorder, extras: Callable[[], Any] = list):
        self.lost: list[tuple[str, Place, list[Call]]] = []  # the in-place ops that the graph does not do in place
        self._model, self._recorder, self._extras = model, recorder, extras
        self._results: Any = None
        self._inputs = [
            InputSpec([size if isinstance(size, int) else None for size in spec.shape], spec.dtype, f"input_{number}")
            for number, spec in enumerate(specs)
        ]
        self._shell: Any = _Shell(model.layer, self._trace)
        self._shell.training = model.train
        self._loaded: Any = None

    def convert(self) -> None:
        """Raises what Paddle or the model raises."""
        self._model.state.restore()
        with _converting(), warnings.catch_warnings():
            warnings.simplefilter("always")
            warnings.showwarning = self._note_warning
            paddle.jit.to_static(self._shell, input_spec=[self._inputs], backend=None, full_graph=True)
            self._program = self._shell.forward.concrete_program

    def save_and_load(self) -> None:
        self._model.state.restore()
        if not any(isinstance(leaf, _Slot) for leaf in leaves(self._results)):
            return
        if self._model.layer is None:  # a function holds no tensors, so the shell does it
            self._shell._buffers.update({f"captured_{n}": tensor for n, tensor in enumerate(self._captured())})
        path = os.path.join(tempfile.mkdtemp(dir=self._model.sources.scratch), "model")
        with _converting():
            try:
                paddle.jit.save(self._shell, path)
            except (KeyError, UnboundLocalError) as error:  # the second if the layer holds no tensor at all
                self._refuse_captured(error)
                raise
            except ValueError as error:
                if "not involved in the target_vars" not in str(error):
                    raise
                self._refuse_unused(error)
                paddle.jit.save(self._shell, path, skip_prune_program=True)
        self._loaded = paddle.jit.load(path)

    def run(self, sample: Sample) -> tuple[Any, Any]:
        """The target's result and the extras."""
        outputs, tensors = [], self._model.tensors(sample)
        if self._loaded is not None:
            try:
                # A loaded model is for inference, so training is held to the converted one.
                run = self._run_converted if self._model.train else self._run_loaded
                outputs = leaves(frozen(run(tensors)))
            except Exception as error:
                step = f"the exported model fails on {sample.text(self._model.specs)}"
                fault = explain.export(error, None, self._model.sources, step)
                fault.place = fault.place or self._failing_place(sample) or self._model.place()
                raise fault from error
        result, extras = mapped(lambda leaf: outputs[leaf.index] if isinstance(leaf, _Slot) else leaf, self._results)
        return result, extras

    def _failing_place(self, sample: Sample) -> Place | None:
        """Only the converted model knows which line made each of its ops."""
        try:
            self._run_converted(self._model.tensors(sample))
        except Exception as error:
            return self._model.sources.innermost(printed(str(error)))
        return None

    def _run_loaded(self, tensors: list[Any]) -> Any:
        kept = getattr(self._loaded, "_input_args_names", None)  # saving drops the inputs that nothing uses
        by_name = {spec.name: tensor for spec, tensor in zip(self._inputs, tensors)}
        return self._loaded(*(tensors if kept is None else [by_name[name] for name in kept]))

    def _run_converted(self, tensors: list[Any]) -> Any:
        with _converting():
            return self._shell(tensors)

    def _trace(self, tensors: list[Any]) -> list[Any]:
        target = self._model.target
        function = getattr(target, "dygraph_function", target)
        # `Call` leaves a function as it is unless it is a global, where `to_static` converts any.
        named = inspect.isfunction(function) and function.__name__ != "<lambda>"
        if not dy2static.utils.is_paddle_func(target):  # `Call` would take half a second to leave it alone
            target = dy2static.convert_to_static(function) if named else dy2static.Call(target)
        result = self._model.call(target, tensors)
        _refuse_hidden(result)
        outputs: list[Any] = []

        def put_out(leaf: Any) -> Any:
            if not is_symbolic(leaf):
                return frozen(leaf)
            outputs.append(paddle.assign(leaf))  # saving would merge two outputs that are one value
            return _Slot(len(outputs) - 1)

        self._results = mapped(put_out, [result, self._extras()])
        return outputs

    def _captured(self) -> list[Any]:
        """The tensors that the graph uses and no layer holds. Paddle cannot save them."""
        used = self._program.parameters
        used = used[0] if used and isinstance(used[0], (list, tuple)) else used  # Paddle 3 adds their values
        held = {tensor.name for tensor in self._shell.to_static_state_dict().values()}
        return [tensor for tensor in used if tensor.name not in held]

    def _refuse_captured(self, error: Exception) -> None:
        for tensor in self._captured()[:1]:
            message = f"a tensor of shape {list(tensor.shape)} is used and not held; keep it with `register_buffer`"
            for call in self._recorder.calls:
                if any(own is tensor for own in call.layer.parameters(include_sublayers=False)):
                    message = f"a {call.name} is called and is no sublayer; keep it in an `nn.LayerList`"
            raise Fault("export", f"cannot be saved: {message}") from error

    def _refuse_unused(self, error: Exception) -> None:
        """Paddle does not save a model with an idle input. One that only reads its inputs' shapes is let pass."""

        def is_idle(value: Any) -> bool:
            return bool(value.use_empty() if hasattr(value, "use_empty") else f"'{value.name}'" in str(error))

        inputs = zip(self._model.specs, filter(is_symbolic, leaves(self._program.inputs)))
        idle = [f"{number} ({spec})" for number, (spec, value) in enumerate(inputs, 1) if is_idle(value)]
        if len(idle) < len(self._inputs):
            name = f"tensor {' and '.join(idle)} of the inputs" if idle else "one of the inputs"
            raise Fault("export", f"cannot be saved: no result depends on {name}; leave it out") from error

    def _note_warning(self, message: Warning | str, *_: object, **__: object) -> None:
        name = re.search(r"(\w+_)\(\) is the same as", str(message))
        if name and (place := self._model.sources.here()):
            self.lost.append((name[1], place, list(self._recorder.open)))


def _refuse_hidden(result: Any) -> None:
    """Paddle finds the outputs only in lists, tuples and dicts."""
    for leaf in paddle.utils.flatten(result):
        if isinstance(leaf, dy2static.UndefinedVar):
            raise Fault("export", f"does not convert: {explain.UNBOUND}")
        if not is_symbolic(leaf) and any(map(is_symbolic, leaves(getattr(leaf, "__dict__", None)))):
            message = f"the result has tensors in a `{type(leaf).__name__}`, where Paddle does not find them"
            raise Fault("export", f"{message}; return a tuple or a dict")


def _bounded(get_item: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """Python iterates over a value of a graph by indexing it until that fails, which along a dynamic axis is never."""
    following: dict[int, int] = {}

    @functools.wraps(get_item)
    def bounded(value: Any, index: Any) -> Any:
        if type(index) is int and index in (0, following.get(id(value))):
            following[id(value)] = index + 1
            if index == _ENDLESS and value.shape[0] < 0:
                message = "conversion never ends: Python loops over a dynamic axis here"
                raise Fault("export", f"{message}; use a `for` statement, or Paddle's ops")
        return get_item(value, index)

    return bounded


@contextlib.contextmanager
def _converting() -> Iterator[None]:
    paddle.jit.enable_to_static(True)
    kinds: list[Any] = [getattr(getattr(paddle, "pir", None), "Value", None), paddle.static.Variable]
    try:
        with contextlib.ExitStack() as stack:
            for kind in kinds:
                if hasattr(kind, "__getitem__"):
                    stack.enter_context(mock.patch.object(kind, "__getitem__", _bounded(kind.__getitem__)))
            yield
    finally:
        paddle.jit.enable_to_static(False)
