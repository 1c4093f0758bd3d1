"""The steps of the check, in a process that may import Paddle and run the user's code."""

from __future__ import annotations

import contextlib
import functools
import inspect
import os
import traceback
from collections.abc import Callable, Iterator
from typing import Any

import paddle
from paddle.jit.dy2static import origin_info, program_translator, utils
from paddle_stubs.model import compare, eager, explain, state, target, weightless
from paddle_stubs.model.calls import Recorder
from paddle_stubs.model.export import Export
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import Sources
from paddle_stubs.model.records import IMPORTING, CannotCheck, Fault, Outcome, Place, Request
from paddle_stubs.model.specs import Arguments, Spec, parse_axes, parse_inputs

# Is told of each step as it begins, and of all else that the parent process needs if this one dies.
Tell = Callable[[str, Any], None]


def check(request: Request, scratch: str, tell: Tell = lambda kind, value: None) -> Outcome:
    """Check the target. This changes Paddle and `sys.path` for good, so it needs a process of its own."""
    outcome, sources = Outcome(), Sources(request.source, scratch)
    _prepare_paddle(sources, tell)
    try:
        outcome.summary = _check(request, sources, outcome, tell)
    except (Fault, CannotCheck) as error:
        if isinstance(error, Fault):
            outcome.findings.append(sources.finding(error.code, error.message, error.place))
        else:
            outcome.errors.append(sources.problem(str(error), error.place))
        if cause := error.__cause__:
            outcome.detail = "".join(traceback.format_exception(type(cause), cause, cause.__traceback__))
    return outcome


def _check(request: Request, sources: Sources, outcome: Outcome, tell: Tell) -> str:
    def step(name: str) -> None:
        tell("known", (sources.home, sources.package, outcome))
        tell("step", name)

    def running(run: Callable[[Model, Any], eager.Run], name: str, sample: Any) -> eager.Run:
        step(f"{name} on {sample.text(model.specs) or 'no tensors'}")
        return run(model, sample)

    arguments = parse_inputs(request.inputs)
    axes = parse_axes(request.axes, arguments)
    with contextlib.nullcontext() if request.weights else weightless.building():
        step(IMPORTING)
        module = target.load(request.source, sources)
        paddle.disable_static()
        paddle.jit.enable_to_static(False)
        sources.home = target.home(module, request.expression, sources)
        step("building the model")
        built = target.build(module, request.expression, sources)
    declared = target.declared(built)
    arguments = declared if declared and not request.inputs else arguments
    target.check_fit(built, arguments, request.expression)
    model = Model(built, module, arguments, sources, request.train)
    specs = _export_specs(arguments, declared)

    if request.weights:
        run = functools.partial(running, eager.run, "running eagerly")
        first, second = eager.search(model, axes, run, outcome)
        if isinstance(first.result, paddle.nn.Layer):
            raise CannotCheck(f"`{request.expression}` builds a layer; write '{request.expression}()'")
        runs = eager.sequence(model, first, second, run, outcome)
    else:
        run = functools.partial(running, weightless.trace, "converting")
        first, second = eager.search(model, axes, run, outcome, ["positive"])
    sizes = " and on ".join(dict.fromkeys(each.sample.text(model.specs) or "no tensors" for each in (first, second)))

    recorder = Recorder(model.paths)
    export = Export(model, specs, recorder)
    step("converting")
    with _explained(model, recorder, "does not convert"), recorder.watching():
        export.convert()
    if not request.weights:
        return f"its graph is sound on {sizes}, and with dynamic axes; nothing was run or saved"
    step("saving and loading")
    with _explained(model, recorder, "cannot be saved and loaded"):
        export.save_and_load()
    results = []
    for each in runs:
        step(f"running the exported model on {each.sample.text(model.specs) or 'no tensors'}")
        results.append(export.run(each.sample)[0])
    step("comparing the results")
    if compare.check(model, specs, runs, results, export):
        return f"it runs, exports and gives the same results on {sizes}"
    return f"it runs and exports on {sizes}; it draws random numbers, so only shapes were compared"


def _export_specs(arguments: Arguments, declared: Arguments | None) -> list[Spec]:
    """An axis that the target's own `to_static` declares dynamic is so in any export, whatever size it is run at."""
    specs = arguments.specs
    for index, (given, own) in enumerate(zip(specs, declared.specs if declared else [])):
        if len(given.shape) == len(own.shape):
            specs[index] = Spec(given.dtype, ["?" if b == "?" else a for a, b in zip(given.shape, own.shape)])
    return specs


@contextlib.contextmanager
def _explained(model: Model, recorder: Recorder, step: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        fault = explain.export(error, recorder.failed, model.sources, step)
        fault.place = fault.place or model.place()
        raise fault from error


def _prepare_paddle(sources: Sources, tell: Tell) -> None:
    """Keep Paddle on the CPU and in the scratch folder, and learn where each line that it generates comes from."""
    os.environ["TRANSLATOR_DISABLE_NEW_ERROR"] = "1"  # or it replaces an error, and its stack, with a text
    place = paddle.set_device("cpu")
    for module in (paddle, paddle.device):
        vars(module).update(set_device=lambda *_, **__: place)
    vars(utils).update(get_temp_dir=lambda: sources.scratch, DEL_TEMP_DIR=False)
    state.seed(0)

    original: Any = origin_info.create_and_update_origin_info_map

    def map_origins(tree: Any, function: Any) -> None:
        found = original(tree, function, is_global=False)
        lines = {line: Place(info.location.filepath, info.location.lineno) for (_, line), info in found.items()}
        sources.origins[inspect.getfile(function)] = lines
        tell("origins", (inspect.getfile(function), lines))

    vars(program_translator).update(create_and_update_origin_info_map=map_origins)
