"""The steps of the check, in a process that may import Paddle and run the user's code."""

from __future__ import annotations

import contextlib
import inspect
import os
import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import paddle
from paddle.jit.dy2static import origin_info, program_translator, utils
from paddle_stubs.model import (
    causes,
    compare,
    eager,
    memory,
    probes,
    randomness,
    rules,
    search,
    signatures,
    target,
    training,
    weightless,
    widths,
)
from paddle_stubs.model.evidence import Evidence, Run
from paddle_stubs.model.export import Wrapped
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import Sources
from paddle_stubs.model.records import IMPORTING, CannotCheck, Fault, Outcome, Place, Request
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.sizes import Axes
from paddle_stubs.model.specs import Arguments, Spec, parse_axes, parse_inputs
from paddle_stubs.model.tracer import Look

# Is told of each step as it begins, and of all else that the parent process needs if this one dies.
Tell = Callable[[str, Any], None]


def check(request: Request, scratch: str, tell: Tell = lambda kind, value: None) -> Outcome:
    """Check the target. This changes Paddle and `sys.path` for good, so it needs a process of its own."""
    job = _Check(request, Sources(request.source, scratch), tell)
    _prepare_paddle(job.sources, tell)
    with job.reporting():
        job.run()
    return job.outcome


class _Check:
    def __init__(self, request: Request, sources: Sources, tell: Tell) -> None:
        self.request, self.sources, self.outcome, self._tell = request, sources, Outcome(), tell

    def step(self, name: str, risk: str = "") -> None:
        self._tell("known", (self.sources.home, self.sources.package, self.outcome))
        self._tell("step", (name, risk))

    @contextlib.contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self._report(fault)
        except CannotCheck as error:
            self.outcome.errors.append(self.sources.problem(str(error), error.place))
            self._keep_detail(error)

    def _report(self, fault: Fault) -> None:
        finding = self.sources.finding(fault.code, fault.message, fault.place)
        if all((*each[:2], each.code) != (*finding[:2], finding.code) for each in self.outcome.findings):
            self.outcome.findings.append(finding)
            self._keep_detail(fault)

    def _keep_detail(self, error: Exception) -> None:
        if cause := error.__cause__:
            self.outcome.detail += "".join(traceback.format_exception(type(cause), cause, cause.__traceback__))

    def run(self) -> None:
        request = self.request
        model, evidence, annotated = self._build()
        given = parse_axes(request.axes, model.arguments)
        memory.refuse_too_large(model.specs, given, request)
        runner = eager.Runner(model, self.step, request.deaths)
        fresh = runner.fresh if request.weights else lambda sample: self._trace(model, sample)
        for name, size in widths.pin(model, given, fresh).items() if annotated else ():
            message = f"`{name}` is taken to be {size}, as in the weights; --axis {name}=A,B gives it other sizes"
            self.outcome.notes.append(self.sources.problem(message, evidence.place))
        if request.weights:
            self._check_runs(runner, given, evidence)
        else:
            evidence.runs = list(search.working_sizes(model, given, fresh, evidence, self.outcome, ["positive"]))
            self._judge(evidence, rules.OF_GRAPHS)
            compare.exported(model, self.step, Wrapped, save=False)
            sizes = _sizes(model, evidence.runs)
            self.outcome.summary = f"its graph is sound on {sizes}, and with dynamic axes; nothing was run or saved"

    def _build(self) -> tuple[Model, Evidence, bool]:
        """The model, the empty record, and whether the inputs come from annotations alone."""
        request, sources = self.request, self.sources
        with contextlib.nullcontext() if request.weights else weightless.building():
            self.step(IMPORTING)
            module = target.load(request.source, request.path, sources)
            paddle.disable_static()
            paddle.jit.enable_to_static(False)
            sources.home = target.home(module, request.expression, sources)
            self.step("building the model")
            built = target.build(module, request.expression, sources)
        signature = signatures.read(target.plain(built), target.owner(built))
        arguments, annotated = parse_inputs(request.inputs), False
        if not request.inputs:
            declared, written = (
                target.declared(built),
                signature and signatures.arguments(signature, target.plain(built)),
            )
            arguments, annotated = _named(declared, written) if declared else written or arguments, not declared
        target.check_fit(built, arguments, request.expression)
        model, bound = Model(built, module, arguments, sources, request.train), target.bound(built, arguments)
        evidence = Evidence(
            model.specs,
            model.place(),
            has_eval_mode=model.layer is not None and not request.train,
            is_whole_layer=built is model.layer,
            signature=signature,
            arguments=dict(bound.arguments) if bound else {},
        )
        return model, evidence, annotated

    def _trace(self, model: Model, sample: Sample) -> Run:
        self.step(f"converting for {sample.text(model.specs)}")
        return weightless.trace(model, sample)

    def _check_runs(self, runner: eager.Runner, given: Axes, evidence: Evidence) -> None:
        model, expression = runner.model, self.request.expression
        search.collect(runner, given, evidence, self.outcome)
        if isinstance(evidence.runs[0].result, paddle.nn.Layer):
            raise CannotCheck(f'`{expression}` builds a layer; write "{expression}()"')
        if self.request.probe:
            evidence.swaps = None if model.train else probes.swaps(runner, evidence)
            evidence.nans = probes.nans(evidence.runs, lambda sample: runner.fresh(sample, Look.VALUES))
        if self.request.probe or len(model.specs) > 1:  # the export has to know which inputs are labels
            training.probe(runner, evidence)
        shown = self._judge(evidence, rules.ALL)
        ran = f"it runs{' in training mode' if model.train else ''}"
        self.outcome.summary = "; ".join(
            [f"{ran} on {_sizes(model, evidence.runs)}", *shown, "its export is not proven"]
        )
        if not evidence.has_result:
            self.outcome.unproven = self.sources.problem("nothing was compared: it has no result", evidence.place)
        elif self.request.export and (compared := self._check_export(model, evidence)):
            self.outcome.summary = "; ".join([f"{ran}, {compared}", *shown])

    def _check_export(self, model: Model, evidence: Evidence) -> str:
        """What was shown of the export; empty after a finding."""
        runs, found = evidence.runs, len(self.outcome.findings)
        if evidence.training and evidence.training.run.trace.writes_state:  # which the model's state may not undo
            runs = eager.replay(model, [run.sample for run in runs])
        model.training_inputs = evidence.training_inputs
        comparison = compare.Comparison(model, runs, self.step, self.outcome)
        with self.reporting():
            comparison.check()
        for fault in causes.lost_writes(runs, comparison.export) if comparison.export else ():
            self._report(fault)
        if len(self.outcome.findings) > found or self.outcome.unproven:
            return ""
        how = "exports and, converted, gives" if model.train else "exports and gives"
        fixed = ", with its random numbers fixed" if comparison.fixed_randomness else ""
        return f"{how} the same results on {_sizes(model, comparison.runs)}{fixed}"

    def _judge(self, evidence: Evidence, chosen: Iterable[rules.Rule]) -> list[str]:
        """Report what the rules find, and give what they vouch for."""
        shown = []
        for rule in chosen:
            for verdict in rule.check(evidence):
                if isinstance(verdict, Fault):
                    verdict.place = verdict.place or evidence.place
                    self._report(verdict)
                elif isinstance(verdict, rules.Shown):
                    shown.append(verdict.text)
                elif (
                    note := self.sources.problem(verdict.text, verdict.place or evidence.place)
                ) not in self.outcome.notes:
                    self.outcome.notes.append(note)
        return shown


def _named(declared: Arguments, written: Arguments | None) -> Arguments:
    """An `input_spec` has no names for its dynamic axes, so it takes those of the annotations."""
    pairs: Iterable[tuple[Spec, Spec]] = zip(declared.specs, written.specs if written else ())
    for spec, other in pairs:
        if len(spec.shape) == len(other.shape):
            spec.shape = tuple(b if a == "?" and isinstance(b, str) else a for a, b in zip(spec.shape, other.shape))
    return declared


def _sizes(model: Model, runs: Iterable[Run]) -> str:
    form = "({})" if len(model.specs) > 1 else "{}"
    *others, last = dict.fromkeys(form.format(each.sample.text(model.specs)) for each in runs)
    return f"{', '.join(others)} and {last}" if others else last


def _prepare_paddle(sources: Sources, tell: Tell) -> None:
    """Keep Paddle on the CPU and in the scratch folder, and learn where each line that it generates comes from."""
    os.environ["TRANSLATOR_DISABLE_NEW_ERROR"] = "1"  # or it replaces an error, and its stack, with a text
    place = paddle.set_device("cpu")
    for module in (paddle, paddle.device):
        vars(module).update(set_device=lambda *_, **__: place)
    vars(utils).update(get_temp_dir=lambda: sources.scratch, DEL_TEMP_DIR=False)
    randomness.seed()

    original: Any = origin_info.create_and_update_origin_info_map

    def map_origins(tree: Any, function: Any) -> None:
        found = original(tree, function, is_global=False)
        lines = {line: Place(info.location.filepath, info.location.lineno) for (_, line), info in found.items()}
        sources.origins[inspect.getfile(function)] = lines
        tell("origins", (inspect.getfile(function), lines))

    vars(program_translator).update(create_and_update_origin_info_map=map_origins)
