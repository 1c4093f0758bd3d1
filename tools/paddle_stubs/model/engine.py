"""The steps of the check, in a process that may import Paddle and run the user's code."""

from __future__ import annotations

import contextlib
import inspect
import os
import re
import traceback
from collections.abc import Callable, Iterable
from typing import Any

import paddle
from paddle.jit.dy2static import origin_info, program_translator, utils
from paddle_stubs.model import compare, eager, explain, state, target, weightless
from paddle_stubs.model.calls import Recorder
from paddle_stubs.model.export import Export
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import Sources
from paddle_stubs.model.records import IMPORTING, CannotCheck, Fault, Outcome, Place, Request, Step
from paddle_stubs.model.samples import Axes, Sample
from paddle_stubs.model.specs import parse_axes, parse_inputs

# Is told of each step as it begins, and of all else that the parent process needs if this one dies.
Tell = Callable[[str, Any], None]


def check(request: Request, scratch: str, tell: Tell = lambda kind, value: None) -> Outcome:
    """Check the target. This changes Paddle and `sys.path` for good, so it needs a process of its own."""

    def step(name: str) -> None:
        tell("known", (sources.home, sources.package, outcome))
        tell("step", name)

    outcome, sources = Outcome(), Sources(request.source, scratch)
    _prepare_paddle(sources, tell)
    try:
        model = _build(request, sources, step)
        axes = parse_axes(request.axes, model.arguments)
        if request.weights:
            outcome.summary = _check_results(model, axes, step, outcome, request)
        else:
            outcome.summary = _check_graph(model, axes, step, outcome)
    except (Fault, CannotCheck) as error:
        if isinstance(error, Fault):
            outcome.findings.append(sources.finding(error.code, error.message, error.place))
        else:
            outcome.errors.append(sources.problem(str(error), error.place))
        if cause := error.__cause__:
            outcome.detail = "".join(traceback.format_exception(type(cause), cause, cause.__traceback__))
    return outcome


def _build(request: Request, sources: Sources, step: Step) -> Model:
    with contextlib.nullcontext() if request.weights else weightless.building():
        step(IMPORTING)
        module = target.load(request.source, sources)
        paddle.disable_static()
        paddle.jit.enable_to_static(False)
        sources.home = target.home(module, request.expression, sources)
        step("building the model")
        built = target.build(module, request.expression, sources)
    given = parse_inputs(request.inputs)
    arguments = given if request.inputs else target.declared(built) or given
    target.check_fit(built, arguments, request.expression)
    return Model(built, module, arguments, sources, request.train)


def _check_graph(model: Model, axes: Axes, step: Step, outcome: Outcome) -> str:
    def trace(sample: Sample) -> eager.Run:
        step(f"converting for {sample.text(model.specs)}")
        return weightless.trace(model, sample)

    runs = eager.search(model, axes, trace, outcome, ["positive"])
    _convert(model, step)
    return f"its graph is sound on {_sizes(model, runs)}, and with dynamic axes; nothing was run or saved"


def _check_results(model: Model, axes: Axes, step: Step, outcome: Outcome, request: Request) -> str:
    def run(sample: Sample) -> eager.Run:
        if sample.values in request.avoided:
            return eager.Run(sample, [], None, Fault("crash", "the process dies or hangs"), (-1,))
        step(f"running eagerly on {sample.values} values of {sample.text(model.specs)}")
        return eager.run(model, sample)

    def run_exported(sample: Sample) -> Any:
        step(f"running the exported model on {sample.text(model.specs)}")
        return export.run(sample)[0]

    same = "it runs, exports and gives the same results on {}"
    if runs := eager.glance(model, axes, run, outcome):
        export = _convert(model, step, save=True)
        with contextlib.suppress(Fault):  # whatever is wrong, the thorough runs below say more about it
            if not any(compare.difference(each.result, run_exported(each.sample)) for each in runs):
                return same.format(_sizes(model, runs))
    first, second = eager.search(model, axes, run, outcome)
    if isinstance(first.result, paddle.nn.Layer):
        raise CannotCheck(f"`{request.expression}` builds a layer; write '{request.expression}()'")
    runs = eager.sequence(model, first, second, run, outcome)
    export = _convert(model, step, save=True)
    results = []
    try:
        for each in runs:
            results.append(run_exported(each.sample))
    except Fault as fault:
        # Some eager ops read past the end without a word, so here the made-up values are to blame.
        if each.sample.values == first.sample.values or not re.search("(?i)index|out of range", fault.message):
            raise
    if compare.check(model, runs[: len(results)], results, export, step):
        return same.format(_sizes(model, runs))
    return f"it runs and exports on {_sizes(model, runs)}; it draws random numbers, so only shapes were compared"


def _convert(model: Model, step: Step, save: bool = False) -> Export:
    recorder = Recorder(model.paths)
    export, failure = Export(model, model.exported_specs(), recorder), "does not convert"
    try:
        step("converting")
        with recorder.watching():
            export.convert()
        if save:
            step("saving and loading")
            failure = "cannot be saved and loaded"
            export.save_and_load()
    except (Exception, SystemExit) as error:
        fault = explain.export(error, recorder.failed, model.sources, failure)
        fault.place = fault.place or model.place()
        raise fault from error
    return export


def _sizes(model: Model, runs: Iterable[eager.Run]) -> str:
    return " and on ".join(dict.fromkeys(each.sample.text(model.specs) for each in runs))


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
