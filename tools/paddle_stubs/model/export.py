"""Save and load the model with `paddle.jit.save`, and run what comes back."""

from __future__ import annotations

import abc
import contextlib
import inspect
import os
import re
import tempfile
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple
from unittest import mock

import paddle
from paddle.jit import dy2static
from paddle.jit.dy2static.program_translator import ASTStaticFunction, StaticFunction
from paddle.static import InputSpec
from paddle_stubs.model import explain, randomness, target
from paddle_stubs.model.calls import Call, Recorder, frozen, is_symbolic
from paddle_stubs.model.conversion import converting
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import printed, return_in
from paddle_stubs.model.records import Fault, Place
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.specs import Spec
from paddle_stubs.model.trees import leaves, mapped


class Lost(NamedTuple):
    """An in-place op that the graph does not do in place."""

    name: str
    place: Place
    calls: list[Call]


class SavingFault(Fault):
    """The graph is right, and `jit.save` spoils it."""


class _Slot:
    """Stands for the output of this number."""

    def __init__(self, index: int) -> None:
        self.index = index


class Export(abc.ABC):
    def __init__(self, model: Model, recorder: Recorder, specs: Sequence[Spec] | None = None) -> None:
        self.lost: list[Lost] = []
        self.labels: list[Spec] = []  # the inputs that only training uses
        self.python_state = 0  # of `random` and NumPy, after the conversion
        self.program: Any = None  # once the conversion is done
        self._model, self._recorder = model, recorder
        self._inputs = [
            InputSpec([size if isinstance(size, int) else None for size in spec.shape], spec.dtype, f"input_{number}")
            for number, spec in enumerate(model.exported_specs() if specs is None else specs)
        ]
        self._results: Any = None  # the result and the extras, with a slot for each tensor
        self._loaded: Any = None

    @abc.abstractmethod
    def save_and_load(self) -> None:
        """Raises what Paddle or the model raises."""

    @abc.abstractmethod
    def _outputs(self, tensors: list[Any]) -> Any:
        """What the export gives for these inputs."""

    def run(self, sample: Sample) -> tuple[Any, Any]:
        """The target's result and the extras."""
        outputs, tensors = [], self._model.tensors(sample)
        if self._loaded is not None:
            randomness.seed()
            try:
                outputs = leaves(frozen(self._outputs(tensors)))
            except Exception as error:
                step = f"the exported model fails on {sample.text(self._model.specs)}"
                fault = explain.export(error, None, self._model.sources, step)
                fault.place = fault.place or self._failing_place(sample) or self._model.place()
                raise fault from error
        if len(outputs) < (wanted := sum(isinstance(leaf, _Slot) for leaf in leaves(self._results))):
            message = (
                f"the exported model gives {len(outputs)} of the {wanted} results, since Paddle's `jit.save` merges "
                "results that are the same tensor; return `paddle.assign(...)` of each repeat"
            )
            raise SavingFault("differs", message, return_in(self._model.place()))
        result, extras = mapped(lambda leaf: outputs[leaf.index] if isinstance(leaf, _Slot) else leaf, self._results)
        return result, extras

    def _failing_place(self, sample: Sample) -> Place | None:
        """Only a converted model knows which line made each of its ops."""
        wrapped = Wrapped(self._model, Recorder(self._model.paths))
        try:
            wrapped.convert()
            wrapped.run_converted(self._model.tensors(sample))
        except Exception as error:
            return self._model.sources.innermost(printed(str(error)))
        return None

    @contextlib.contextmanager
    def _converting(self) -> Iterator[None]:
        self._model.state.restore()
        with converting(), warnings.catch_warnings():
            warnings.simplefilter("always")
            warnings.showwarning = self._note_warning
            yield

    def _note_warning(self, message: Warning | str, *_: object, **__: object) -> None:
        name = re.search(r"(\w+_)\(\) is the same as", str(message))
        if name and (place := self._model.sources.here()):
            self.lost.append(Lost(name[1], place, list(self._recorder.open)))

    def _save(self, layer: Any, **options: Any) -> None:
        path = os.path.join(tempfile.mkdtemp(dir=self._model.sources.scratch), "model")
        try:
            with self._converting():
                paddle.jit.save(layer, path, **options)
        except (KeyError, UnboundLocalError) as error:  # the second if the layer holds no tensor at all
            if self.program:
                self._refuse_captured(layer, error)
            raise
        self._loaded = paddle.jit.load(path)

    def _run_loaded(self, tensors: Sequence[Any]) -> Any:
        """`tensors` are in the order of the graph's inputs, of which saving may have dropped some."""
        by_name = {value.name: tensor for value, tensor in zip(self._graph_inputs(), tensors)}
        return self._loaded(*(by_name[spec.name] for spec in self._loaded._input_spec()))

    def _captured(self, layer: Any) -> list[Any]:
        """The tensors that the graph uses and `layer` does not hold. Paddle cannot save them."""
        used = self.program.parameters
        used = used[0] if used and isinstance(used[0], (list, tuple)) else used  # Paddle 3 adds their values
        held = {tensor.name for tensor in layer.to_static_state_dict().values()}
        return [tensor for tensor in used if tensor.name not in held]

    def _refuse_captured(self, layer: Any, error: Exception) -> None:
        for tensor in self._captured(layer)[:1]:
            message = f"a tensor of shape {list(tensor.shape)} is used and not held; keep it with `register_buffer`"
            for call in self._recorder.calls:
                if any(own is tensor for own in call.layer.parameters(include_sublayers=False)):
                    message = f"a {call.name} is called and is no sublayer; keep it in an `nn.LayerList`"
            raise Fault("export", f"cannot be saved: {message}") from error

    def _save_without_labels(self, layer: Any, specs: Sequence[Spec], error: ValueError, **options: Any) -> None:
        """Save again, if `error` is about inputs that only training uses. `specs` are in the order of the graph."""
        idle = self._idle(specs, error)
        if not idle or any(spec not in self._model.training_inputs for spec in idle):
            names = " and ".join(f"{self._model.specs.index(spec) + 1} ({spec})" for spec in idle)
            name = f"tensor {names} of the inputs" if idle else "one of the inputs"
            raise Fault("export", f"cannot be saved: no result depends on {name}; leave it out") from error
        self.labels = idle
        self._save(layer, skip_prune_program=True, **options)

    def _graph_inputs(self) -> list[Any]:
        return [value for value in paddle.utils.flatten(self.program.inputs) if is_symbolic(value)]

    def _idle(self, specs: Sequence[Spec], error: ValueError) -> list[Spec]:
        """The inputs that nothing uses, if that is what `error` is about."""

        def is_idle(value: Any) -> bool:
            return bool(value.use_empty() if hasattr(value, "use_empty") else f"'{value.name}'" in str(error))

        if "not involved in the target_vars" not in str(error):
            raise error
        return [spec for spec, value in zip(specs, self._graph_inputs()) if is_idle(value)]


class Own(Export):
    """`paddle.jit.save(layer, path, input_spec)` on the user's own layer, as their script would call it."""

    @staticmethod
    def fits(model: Model) -> bool:
        """An `input_spec` has no way to give a keyword-only argument."""
        if model.target is not model.layer:
            return False
        declared = target.declared(model.target)
        if declared and len(declared.specs) != len(model.specs):
            return False
        given = target.bound(model.target, model.arguments)
        return not model.arguments.keywords or bool(given and all(_is_positional(given, name) for name in given.kwargs))

    def save_and_load(self) -> None:
        layer, convert = self._model.layer, ASTStaticFunction.concrete_program_specify_input_spec
        spec = None if target.declared(layer) else self._positional(self._inputs)
        others = static_methods(layer)
        if others and spec is not None:
            message = (
                f"cannot be saved: `{others[0]}` has its own `to_static`, and then `jit.save` takes no `input_spec`; "
                "put the spec into a `to_static` on `forward`, or take the decorator off"
            )
            raise Fault("export", message, target.definition(getattr(layer, others[0]), self._model.sources))

        def converted(function: Any, *args: Any, **kwargs: Any) -> Any:
            name = function.dygraph_function.__name__
            try:
                program = convert(function, *args, **kwargs)
            except ValueError as error:
                if name not in others or "No valid transformed program" not in str(error):
                    raise
                message = f"cannot be saved: `jit.save` also converts `{name}`, whose `to_static` needs an `input_spec`"
                raise Fault("export", message, target.definition(function, self._model.sources)) from error
            if name not in others:
                self._take(program)
            return program

        with mock.patch.object(ASTStaticFunction, "concrete_program_specify_input_spec", converted):
            try:
                self._save(layer, input_spec=spec)
            except ValueError as error:
                self._save_without_labels(layer, self._in_order(self._model.specs), error, input_spec=spec)

    def _take(self, program: Any) -> None:
        self.program, self.python_state = program, randomness.python_state()
        outputs = program.outputs
        result = outputs[0] if outputs and len(outputs) == 1 else outputs  # Paddle puts a single result in a list
        _refuse_hidden(result)
        order = [id(leaf) for leaf in paddle.utils.flatten(result) if is_symbolic(leaf)]
        # Saving keeps the tensors of the graph, and no other.
        kept = mapped(lambda leaf: None if isinstance(leaf, paddle.Tensor) else leaf, result)
        self._results = [mapped(lambda leaf: _Slot(order.index(id(leaf))) if is_symbolic(leaf) else leaf, kept), []]

    def _outputs(self, tensors: list[Any]) -> Any:
        return self._run_loaded(self._in_order(tensors))

    def _positional(self, tensors: Sequence[Any]) -> list[Any]:
        """The arguments in a row, with the defaults that stand before a keyword argument."""
        arguments = self._model.filled(tensors)
        given = target.bound(self._model.target, arguments)
        if not arguments.keywords or not given:
            return arguments.positional
        last = max(map(list(given.signature.parameters).index, arguments.keywords))
        given.apply_defaults()
        return list(given.args[: last + 1])

    def _in_order(self, tensors: Sequence[Any]) -> list[Any]:
        """As Paddle orders the inputs of a graph, which is by key in a dict."""
        slots = paddle.utils.flatten(self._positional([_Slot(index) for index in range(len(tensors))]))
        return [tensors[slot.index] for slot in slots if isinstance(slot, _Slot)]


class _Shell(paddle.nn.Layer):
    """Gives any target one form, from a list of tensors to a list of tensors. Its own code is not converted."""

    def __init__(self, layer: Any, body: Callable[[list[Any]], list[Any]]) -> None:
        super().__init__()
        self.held, self.body = layer, body

    @paddle.jit.not_to_static
    def forward(self, tensors: list[Any]) -> list[Any]:
        return self.body(tensors)


class Wrapped(Export):
    """The target inside a layer of ours: for a function, which holds no weights, and to look into a graph.

    `extras` gives further values of the graph to put out, once the target has been called. With `copy`, each output is
    copied first, which keeps `jit.save` from spoiling it.
    """

    def __init__(
        self,
        model: Model,
        recorder: Recorder,
        specs: Sequence[Spec] | None = None,
        extras: Callable[[], Any] = list,
        copy: bool = True,
    ) -> None:
        super().__init__(model, recorder, specs)
        self._extras, self._copy = extras, copy
        self._shell: Any = _Shell(model.layer, self._trace)
        self._shell.training = model.train

    def convert(self) -> None:
        """Raises what Paddle or the model raises."""
        with self._converting():
            paddle.jit.to_static(self._shell, input_spec=[self._inputs], backend=None, full_graph=True)
            self.program = self._shell.forward.concrete_program
            self.python_state = randomness.python_state()

    def save_and_load(self) -> None:
        if not self.program:
            self.convert()
        if not any(isinstance(leaf, _Slot) for leaf in leaves(self._results)):
            return
        if self._model.layer is None:  # a function holds no tensors, so the shell does it
            self._shell._buffers.update({f"captured_{n}": each for n, each in enumerate(self._captured(self._shell))})
        try:
            self._save(self._shell)
        except ValueError as error:
            if len(self._idle(self._model.specs, error)) < len(self._inputs):
                self._save_without_labels(self._shell, self._model.specs, error)
            else:  # a function may read only the shapes of its inputs
                self._save(self._shell, skip_prune_program=True)

    def run_converted(self, tensors: list[Any]) -> Any:
        with converting():
            return self._shell(tensors)

    def _outputs(self, tensors: list[Any]) -> Any:
        # A loaded model is for inference, so training is held to the converted one.
        return self.run_converted(tensors) if self._model.train else self._run_loaded(tensors)

    def _trace(self, tensors: list[Any]) -> list[Any]:
        called = self._model.target
        function = getattr(called, "dygraph_function", called)
        # `Call` leaves a function as it is unless it is a global, where `to_static` converts any.
        named = inspect.isfunction(function) and function.__name__ != "<lambda>"
        if not dy2static.utils.is_paddle_func(called):  # `Call` would take half a second to leave it alone
            called = dy2static.convert_to_static(function) if named else dy2static.Call(called)
        result = self._model.call(called, tensors)
        _refuse_hidden(result)
        outputs: list[Any] = []

        def put_out(leaf: Any) -> Any:
            if not is_symbolic(leaf):
                return frozen(leaf)
            outputs.append(paddle.assign(leaf) if self._copy else leaf)
            return _Slot(len(outputs) - 1)

        self._results = mapped(put_out, [result, self._extras()])
        return outputs


def static_methods(layer: Any) -> list[str]:
    """The methods besides `forward` that have a `to_static`, which `jit.save` saves too."""
    names = [name for name in dir(type(layer)) if name != "forward"]
    return [name for name in names if isinstance(inspect.getattr_static(layer, name, None), StaticFunction)]


def _is_positional(given: inspect.BoundArguments, name: str) -> bool:
    parameter = given.signature.parameters.get(name)
    return parameter is not None and parameter.kind is parameter.POSITIONAL_OR_KEYWORD


def _refuse_hidden(result: Any) -> None:
    """Paddle finds the outputs only in lists, tuples and dicts."""
    for leaf in paddle.utils.flatten(result):
        if isinstance(leaf, dy2static.UndefinedVar):
            raise Fault("export", f"does not convert: {explain.UNBOUND}")
        if not is_symbolic(leaf) and any(map(is_symbolic, leaves(getattr(leaf, "__dict__", None)))):
            message = f"the result has tensors in a `{type(leaf).__name__}`, where Paddle does not find them"
            raise Fault("export", f"{message}; return a tuple or a dict")
