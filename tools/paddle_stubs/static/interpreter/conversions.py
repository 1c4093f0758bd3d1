"""`to_static`, `jit.save` and their kind: where eager code ends and a conversion begins."""

from __future__ import annotations

import ast
from collections import defaultdict
from dataclasses import replace

from paddle_stubs.static import shapes, values as v
from paddle_stubs.static.interpreter.attributes import attribute
from paddle_stubs.static.interpreter.handlers import invokes, models
from paddle_stubs.static.interpreter.objects import Converted, Function, LocalClass
from paddle_stubs.static.interpreter.state import Conversion, Frame, Place, Request
from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.knowledge import MAX_NESTING, leaves, options, present, truth
from paddle_stubs.static.members import words
from paddle_stubs.static.values import NONE, UNKNOWN, Arguments, Instance, Items, Tensor, Value

_LAYER = ("layer", "layers", "model", "models", "module", "net", "network")
_SAVERS = ("paddle.jit.save", "paddle.onnx.export", "paddle.save_quantized_model", "paddle.json_to_pdmodel")
_WRAPPERS = words(
    """
    DataParallel MixPrecisionLayer CUDAGraphedLayer distributed_model shard_layer fully_shard parallelize_model
    weight_norm remove_weight_norm spectral_norm convert_sync_batchnorm fuse_layers quantization.quantize
    quantization.convert amp.decorate amp_decorate parallelize group_sharded_parallel to_distributed
    """
)
_RESULTS = {"parallelize": 2, "group_sharded_parallel": 3, "to_distributed": 3}  # of which the layer is the first


@models(*(f"paddle.{name}" for name in _WRAPPERS))
def _wrap(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value | None:
    """What these give runs the `forward` of the layer that they take."""
    layer, optimizer = arguments.get(0, *_LAYER) or UNKNOWN, arguments.get(1, "optimizers") or NONE
    count = _RESULTS.get(name.removeprefix("paddle."), 2 if "decorate" in name and optimizer is not NONE else 1)
    if isinstance(layer, Instance) and layer.get("_layers") is None and name.endswith(("Parallel", "_model")):
        frame.run.store.write(Slot(layer, "_layers"), layer)  # by which users unwrap it
    return layer if count == 1 else Items(tuple, [layer, *[UNKNOWN] * (count - 1)])


@models("paddle.jit.to_static", "paddle.incubate.inference")
def _to_static(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    return _mark(Converted(None, name.endswith("inference"), None), arguments, node, frame)


@models("paddle.distributed.to_static")
def _distribute(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    target = forward_of(present(arguments.get(0, "layer") or UNKNOWN), node, frame)
    convert(Converted(getattr(target, "target", target), True, None), node, frame, given=Arguments())
    return UNKNOWN


def _mark(waiting: Converted, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    flag, spec, target = arguments.keyword("full_graph"), arguments.get(1, "input_spec"), arguments.get(0, "function")
    full_graph = waiting.full_graph if flag is None else truth(flag) is True
    marked = Converted(None, full_graph, waiting.input_spec if spec in (None, NONE) else spec)
    if target is None or target is NONE:
        return marked
    for option in options(present(target)):
        inner = forward_of(option, node, frame)
        converted = Converted(inner.target if isinstance(inner, Converted) else inner, full_graph, marked.input_spec)
        if isinstance(option, Instance):
            frame.run.store.write(Slot(option, "forward"), converted)
        if full_graph and not frame.in_graph:
            frame.run.requests.append(Request(frame, node, converted))
    return converted if target is option and not isinstance(target, Instance) and inner is not UNKNOWN else target


def forward_of(value: Value, node: ast.expr, frame: Frame) -> Value:
    return attribute(value, "forward", node, frame) if isinstance(value, Instance) else value


@invokes(Converted)
def _call(callee: Converted, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    if callee.target is None:
        return _mark(callee, arguments, node, frame)
    if callee.full_graph and not frame.in_graph:
        convert(callee, node, frame, given=arguments)
        return UNKNOWN
    return frame.invoke(_exposed(callee.target), arguments, node)


def _exposed(target: Value) -> Value:
    return Function(target.scope, target.closure, target.receiver, True) if isinstance(target, Function) else target


@models("paddle.hapi.save")
def _save_model(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    if truth(arguments.get(2, "training") or v.TRUE):
        frame.run.followed[node] = frame.source
        return NONE
    built = getattr(arguments.get(0), "arguments", None) or Arguments()
    spec = built.get(1, "inputs") or NONE
    spec = Items(list, [spec]) if isinstance(spec, Instance) else spec
    return _save(name, Arguments((built.get(0, "network") or UNKNOWN, UNKNOWN, spec)), node, frame)


@models(*_SAVERS, "paddle2onnx.dygraph2onnx")
def _save(name: str, arguments: Arguments, node: ast.expr, frame: Frame) -> Value:
    spec = arguments.get(1 if name.endswith("pdmodel") else 2, "input_spec")
    for saved in options(present(arguments.get(0, *_LAYER) or UNKNOWN)) if not frame.in_graph else ():
        layer = saved if isinstance(saved, Instance) else None
        classes = [cls for cls in layer.cls.ancestors if isinstance(cls, LocalClass)] if layer else []
        others = [name for cls in classes for name, value in cls.body.values.items() if isinstance(value, Converted)]
        targets = [
            forward_of(saved, node, frame),
            *(attribute(saved, n, node, frame) for n in others if n != "forward"),
        ]
        for target in (option for each in targets for option in options(each)):
            marked = target if isinstance(target, Converted) else Converted(target, True, None)
            marked = marked if spec in (None, NONE) else replace(marked, input_spec=spec)
            convert(marked, node, frame, saves=layer, exact=True)
    return NONE


def place_of(target: Value | None) -> Place | None:
    if isinstance(target, Function):
        return target.closure.source.path, getattr(target.scope.node, "lineno", 0)
    return None


def convert(
    converted: Converted,
    node: ast.expr,
    frame: Frame,
    *,
    given: Arguments | None = None,  # by a call; without one, the layer is taken to be in eval mode
    saves: Instance | None = None,
    exact: bool = False,
    guess: bool = False,
    unexported: bool = False,
) -> None:
    run, target = frame.run, converted.target
    receiver = getattr(target, "receiver", None)
    if not target or not (
        isinstance(target, Function) or (isinstance(receiver, Instance) and len(receiver.cls.names) > 1)
    ):
        run.unfollowed.setdefault(node, (frame.source, "cannot follow what is converted here"))
        return
    place, spec = place_of(target) or (frame.source.path, node.lineno), converted.input_spec
    run.followed[node] = frame.source
    run.entry_points[place] = run.entry_points.get(place, False) or not guess
    specs = spec.items or () if isinstance(spec, Items) else ()
    inputs = given or Arguments()
    positional = [_input(value) for value in (*specs, *inputs.positional[len(specs) :])]
    keywords = [(name, _input(value)) for name, value in inputs.keywords if not specs or not isinstance(value, Tensor)]
    plain = isinstance(receiver, Instance) and not receiver.is_layer and guess and not converted.full_graph
    inputs = Arguments(tuple(positional), tuple(keywords), fill=UNKNOWN if plain else v.ASSUMED)
    dynamic = unexported or any(v.DYNAMIC in (getattr(each, "axes", None) or ()) for each in leaves(positional))
    exact_inputs, guessed = exact or bool(spec or given), place if guess else None
    with run.apart(Conversion(exact_inputs, saves, guessed, dynamic, unexported, v.tick())):
        run.store.begin()
        run.frames.append(caller := Frame(run, frame.source, frame.scope, frame, converted=True))
        run.frames += (
            [] if converted.full_graph or exact else [caller]
        )  # it may be a sublayer, called by converted code
        run.watch.began()
        if given is None:
            run.store.write(run.mode, v.FALSE)
        spent, run.steps, run.runs = (run.steps, run.runs), 0, defaultdict(int)
        caller.invoke(_exposed(target), inputs, node)
        run.frames.append(caller)  # what comes now gives its result to converted code
        while run.postponed:
            run.postponed.pop()()
        run.steps, run.runs = run.steps + spent[0], spent[1]
        run.store.undo()


def _input(value: Value, depth: int = 0) -> Value:
    """What the converted function gets for an entry of `input_spec`, or for an argument."""
    if isinstance(value, Instance) and value.cls.name == "InputSpec":
        arguments = value.arguments or Arguments(complete=False)
        default = v.Text("float32" if arguments.complete else None)
        dtype = shapes.dtype_of(arguments.get(1, "dtype") or default)
        return Tensor(True, shapes.declared_axes(arguments.get(0, "shape")), dtype)
    if isinstance(value, Items) and depth < MAX_NESTING:
        items = value.items and [_input(item, depth + 1) for item in value.items]
        return Items(value.kind, items, keys=value.keys, element=_input(value.element, depth + 1))
    return v.TENSOR if value is v.ARRAY else replace(value, made=0) if isinstance(value, Tensor) else value
