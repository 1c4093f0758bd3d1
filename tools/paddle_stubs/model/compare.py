"""Export the model, and hold its results to the eager ones."""

from __future__ import annotations

import inspect
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from paddle_stubs.model import causes, eager, explain, randomness, target
from paddle_stubs.model.calls import Recorder
from paddle_stubs.model.differences import SHARE, allowing_for_rounding, difference, hollow_results
from paddle_stubs.model.evidence import Run
from paddle_stubs.model.export import Export, Own, SavingFault, Wrapped, static_methods
from paddle_stubs.model.model import Model
from paddle_stubs.model.places import return_in
from paddle_stubs.model.records import Fault, Outcome, Step
from paddle_stubs.model.trees import leaves


class _Mismatch(NamedTuple):
    number: int  # of the run
    result: Any  # of the exported model
    text: str


class Comparison:
    """`check` raises the fault, or says in `outcome.unproven` why nothing could be compared."""

    def __init__(self, model: Model, runs: Sequence[Run], step: Step, outcome: Outcome) -> None:
        self.runs = list(runs)  # those that were compared
        self.fixed_randomness = False
        self.export: Export | None = None
        self._model, self._step, self._outcome = model, step, outcome
        self._copy = model.train

    def check(self) -> None:
        model = self._model
        try:
            self._check()
        except SavingFault as fault:
            if model.layer is not None or not hasattr(model.target, "dygraph_function"):
                raise
            # Such a function is made to be called, and only saving it goes wrong.
            self._note(f"the converted function is right, but not if it is saved on its own: {fault}", fault)
            self._copy = True
            self._check()
        self._refuse_hollow()
        for spec in self.export.labels if self.export else ():
            self._note(f"only training uses the input {spec}, so leave it out of the `input_spec` of your export")
        for name in static_methods(model.layer) if isinstance(self.export, Own) else ():
            self._note(f"`{name}` is saved too, and was not compared; to check it, add `.{name}` to the target")
        if any(run.trace.python_state for run in self.runs):
            self._note("it draws from `random` or NumPy, and the exported model keeps one draw for ever")

    def _check(self) -> None:
        model = self._model
        if Own.fits(model):
            self.export = exported(model, self._step, Own)
        if model.train or not Own.fits(model):
            self.export = exported(model, self._step, Wrapped, copy=self._copy)
        assert self.export
        mismatch = self._mismatch(self.export)
        if mismatch and any(run.trace.draws or run.trace.python_state for run in self.runs):
            with randomness.fixed():
                self._check_with_fixed_draws()
        elif mismatch:
            self._settle(self.export, mismatch)

    def _check_with_fixed_draws(self) -> None:
        self._step("running eagerly with fixed random numbers")
        model, sequence = self._model, [run.sample for run in self.runs]
        runs, others = eager.replay(model, sequence), eager.replay(model, sequence, seed=1)
        self.runs, self.fixed_randomness = [run for run in runs if not run.fault], True
        varies = any(difference(a.result, b.result) for a, b in zip(runs, others) if not a.trace.python_state)
        if varies or not self.runs:
            return self._give_up("its random numbers cannot be fixed")
        export = exported(model, self._step, Wrapped, copy=self._copy)
        if mismatch := self._mismatch(export):
            self._settle(export, mismatch)

    def _mismatch(self, export: Export, shares: Sequence[float] = ()) -> _Mismatch | None:
        number = 0
        for run in self.runs:
            self._step(f"running the exported model on {run.sample.text(self._model.specs)}")
            try:
                result = export.run(run.sample)[0]
            except Fault as fault:
                # Some eager ops read past the end without a word, so here the made-up values are to blame.
                if run.sample.values == self.runs[0].sample.values or not re.search(
                    "(?i)index|out of range", str(fault)
                ):
                    raise
                self.runs = [each for each in self.runs if each is not run]
                continue
            if text := difference(run.result, result, shares[number] if shares else SHARE):
                return _Mismatch(number, result, text)
            number += 1
        return None

    def _settle(self, export: Export, mismatch: _Mismatch) -> None:
        """Raise the fault behind a mismatch, unless rounding explains it."""
        model = self._model
        self._step("looking for the cause of a difference")
        if self.runs[mismatch.number].trace.python_state not in (None, export.python_state):
            return self._give_up("it draws from `random` or NumPy, and other numbers when it is converted")
        nudged = [eager.replay(model, [run.sample._replace(nudge=seed) for run in self.runs]) for seed in (1, 2)]
        allowed = [allowing_for_rounding(run.result, [a.result, b.result]) for run, a, b in zip(self.runs, *nudged)]
        self.runs = [run._replace(result=result) for run, (result, _) in zip(self.runs, allowed)]
        shares = [share for _, share in allowed]
        if not (found := self._mismatch(export, shares)):
            return
        run = self.runs[found.number]
        if not self._copy and not self._mismatch(exported(model, self._step, Wrapped), shares):
            pairs = zip(leaves(run.result), leaves(found.result), run.trace.results)
            node = next((node for wanted, got, node in pairs if difference(wanted, got)), None)
            message = (
                f"the exported model gives {found.text}, since Paddle's `jit.save` drops the last step of a result "
                "such as `x + 1`; return `paddle.assign(...)` of it"
            )
            raise SavingFault("differs", message, (node and node.op and node.op.place) or return_in(model.place()))
        self._step("looking for the first sublayer that differs")
        raise causes.fault(model, [each.sample for each in self.runs[: found.number + 1]], found.text, export)

    def _refuse_hollow(self) -> None:
        hollow = hollow_results(self.runs)
        counts = [
            sum(leaf is not None and not isinstance(leaf, str) for leaf in leaves(run.result)) for run in self.runs
        ]
        if hollow and len(hollow) >= max(counts):
            kinds = " or ".join(dict.fromkeys(hollow.values()))
            hint = 'if its inputs need a range, give one, as in "float32[batch,4](1,255)", or load trained weights'
            return self._give_up(f"its results are {kinds} on all made-up inputs; {hint}")
        for number, kind in hollow.items():
            self._note(f"result {number + 1} is {kind} on all made-up inputs, so it was not compared")

    def _give_up(self, reason: str) -> None:
        problem = self._model.sources.problem(f"nothing was compared: {reason}", self._model.place())
        self._outcome.unproven = self._outcome.unproven or problem

    def _note(self, message: str, fault: Fault | None = None) -> None:
        self._outcome.notes.append(self._model.sources.problem(message, fault.place if fault else self._model.place()))


def exported(model: Model, step: Step, kind: type[Own | Wrapped], save: bool = True, **options: Any) -> Export:
    recorder = Recorder(model.paths)
    export = kind(model, recorder, **options)
    try:
        step("converting and saving" if save else "converting")
        with recorder.watching():
            export.convert() if isinstance(export, Wrapped) and not save else export.save_and_load()
    except (Exception, SystemExit) as error:
        failure = "cannot be saved and loaded" if export.program else "does not convert"
        fault = explain.export(error, recorder.failed, model.sources, failure)
        if kind is Own and not fault.place and not isinstance(error, Fault) and (name := _starred(model)):
            fault.message = (
                f"cannot be saved: `jit.save` does not fill `*{name}`; give each input a parameter of its own"
            )
        fault.place = fault.place or model.place()
        raise fault from error
    return export


def _starred(model: Model) -> str:
    given = target.bound(model.target, model.arguments)
    kinds = {given.signature.parameters[name].kind: name for name in given.arguments} if given else {}
    return kinds.get(inspect.Parameter.VAR_POSITIONAL, "")
