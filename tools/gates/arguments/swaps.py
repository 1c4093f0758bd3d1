"""The swaps for one parameter of one call, and the verdict on each."""

from __future__ import annotations

import functools
import inspect
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from gates.arguments.declared import FLOAT, STR
from gates.arguments.running import Callee, Finished, Program, paddle
from gates.arguments.sites import Site, argument
from gates.arguments.verdicts import (
    FLOATING,
    INTEGER,
    LIST,
    NUMBER,
    PATH,
    TENSOR,
    TUPLE,
    Verdict,
    Verdicts,
    is_option,
    items,
)
from generator.inputs.kinds import PATH_NAME

OPTIONS = "options"  # stands for all of a parameter's options, which are judged together

_NONSENSE = "nonsense"
# tests/calls/test_dtypes.py tries the dtypes, and a hub's other sources are on the network.
_UNTRIED_OPTIONS = re.compile(r"\w*dtype|source")
_OPERANDS = ("y", "other")
_NO_KERNEL = re.compile(r"kernel .* is not registered|\(Unimplemented\) .*(CPU|kernel)|Cannot use (GPU|XPU|CUDA)", re.S)
_WRONG_TYPE = re.compile(r"^TypeError|^AttributeError|\btype\b|must be (a |an )?(list|tuple|Tensor|int|float)", re.I)
_QUOTED = re.compile(r"""['"`]([A-Za-z][\w.-]*)['"`]""")

Change = Callable[[Any], Any]  # from the value in the program to the one to pass


def forms_to_try(parameter: str, takes: frozenset[str]) -> Iterator[str]:
    """They follow from the plain Python values that the stub takes, which no kind or exception changes."""
    if parameter == "num_workers":  # in the sandbox, a loader's processes now and then fail whatever the argument
        return
    for wrap in (str, items):
        if wrap(NUMBER) in takes:
            yield from map(wrap, (NUMBER, INTEGER, TENSOR))
        if wrap(FLOAT) in takes:
            yield wrap(FLOATING)
        if wrap(STR) in takes and re.fullmatch(PATH_NAME, parameter):
            yield wrap(PATH)
    if parameter in _OPERANDS and TENSOR in takes and NUMBER not in takes:
        yield NUMBER
    if takes & {TUPLE, LIST}:
        yield from (TUPLE, LIST)
    if any(map(is_option, takes)) and STR not in takes and not _UNTRIED_OPTIONS.fullmatch(parameter):
        yield OPTIONS


@dataclass
class _Outcome:
    error: str = ""
    tensors: list[Any] = field(default_factory=list)  # the results from the swapped call on

    @property
    def shapes(self) -> list[list[int]]:
        return [tensor.shape for tensor in self.tensors]

    @property
    def values(self) -> list[bytes]:
        return [tensor.numpy().tobytes() for tensor in self.tensors if tensor.is_dense() and tensor._is_initialized()]


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _constant(value: object) -> Change:
    return lambda _: value


def _each(convert: Change, numbers: Any) -> Any:
    return convert(numbers) if _is_number(numbers) else type(numbers)(map(convert, numbers))


def _to_tensor(value: Any, integer: str = "int64") -> Any:
    return paddle().to_tensor(value, "float32" if np.asarray(value).dtype.kind == "f" else integer)


class Trial:
    def __init__(self, program: Program, site: Site, takes: frozenset[str]) -> None:
        self._program, self._site, self._takes = program, site, takes
        self._original: Any = None

    def verdicts(self, forms: Sequence[str]) -> Verdicts:
        """Nothing is known of a program that does not run unchanged both before and after the swaps."""
        if self._run(self._remember).error:
            return {}
        if not self._run(_constant(object())).error:
            return {}  # the call never looks at this argument
        found: Verdicts = {}
        for form in forms:
            if form == OPTIONS:
                found |= self._options()
            elif verdict := self._verdict(form):
                found[form] = verdict
        return {} if self._run(self._remember).error else found

    def _remember(self, value: object) -> object:
        self._original = value
        return value

    def _run(self, change: Change, in_graph: bool = False) -> _Outcome:
        outcome, reached = _Outcome(), False

        def swapped(callee: Callee, /, *args: Any, **kwargs: Any) -> Any:
            nonlocal reached
            reached = True
            value, position = argument(callee, args, kwargs, self._site.parameter)
            if position is not None:
                args = (*args[:position], change(value), *args[position + 1 :])
            elif (new := change(value)) is not value:
                kwargs[self._site.parameter] = new
            result = callee(*args, **kwargs)
            parts = result if isinstance(result, tuple | list) else [result]
            if not inspect.isclass(callee) and (in_graph or (parts and isinstance(parts[0], paddle().Tensor))):
                watch(result)
                raise Finished
            return result

        def watch(result: object) -> None:
            parts = result if isinstance(result, tuple | list) else [result]
            outcome.tensors += [part for part in parts[:4] if reached and isinstance(part, paddle().Tensor)]

        try:
            self._program.run(
                lambda number, callee: functools.partial(swapped, callee) if number == self._site.call else callee,
                watch,
                in_graph,
            )
        except (Exception, SystemExit) as error:
            outcome.error = f"{type(error).__name__}: {error}"
        return outcome

    def _verdict(self, form: str) -> Verdict | None:
        is_sequence, scalar = form.startswith("["), form.strip("[]")
        if form in (TUPLE, LIST):
            return self._container(tuple if form == TUPLE else list)
        if scalar == PATH:
            return self._path(is_sequence)
        plain, errors = self._plain_sequence if is_sequence else self._plain_number
        if plain is None:  # our values may be wrong, unless every one is refused for its type
            return Verdict.RAISES if scalar == NUMBER and all(map(_WRONG_TYPE.search, errors)) else None
        if scalar == INTEGER:
            return self._integer(plain)
        if scalar == FLOATING:
            return self._judge(_constant(plain), lambda _: _each(np.float32, plain))
        return self._tensor(plain) if scalar == TENSOR else Verdict.RUNS

    def _container(self, kind: type) -> Verdict | None:
        if type(self._original) in (tuple, list):
            return self._judge(self._remember, lambda given: kind(given) if type(given) in (tuple, list) else given)
        plain = self._plain_sequence[0] if items(NUMBER) in self._takes else None
        return self._judge(_constant(plain), _constant(kind(plain))) if plain else None

    def _integer(self, plain: Any) -> Verdict | None:
        whole = _each(math.ceil, plain) if np.isfinite(plain).all() else None
        if whole is None or (whole != plain and self._run(_constant(whole)).error):
            return None
        return self._judge(_constant(whole), lambda _: _each(np.int64, whole))

    def _tensor(self, plain: Any) -> Verdict:
        """A checker cannot tell our 0-D tensor from others, so it is refused only if those are too."""
        others: list[Change] = [
            lambda _: _each(lambda number: _to_tensor(number, "int32"), plain),
            lambda _: _each(lambda number: _to_tensor([number], "int32"), plain),
        ]
        if _is_number(plain) and isinstance(self._original, paddle().Tensor | paddle().pir.Value):
            others.append(self._remember)
        if _is_number(plain) and items(NUMBER) in self._takes and (whole := self._plain_sequence[0]):
            others.append(lambda _: _to_tensor(whole))
        return self._judge(_constant(plain), lambda _: _each(_to_tensor, plain), others)

    def _judge(self, plain: Change, swapped: Change, others: Sequence[Change] = ()) -> Verdict:
        """Both changes give the same value, so only its type can be to blame."""
        outcome = self._run(swapped)
        if not outcome.error:
            return Verdict.RUNS if outcome.shapes == self._run(plain).shapes else Verdict.UNSURE
        runs_otherwise = any(not self._run(other).error for other in others) or not self._run(swapped, True).error
        return Verdict.UNSURE if runs_otherwise or _NO_KERNEL.search(outcome.error) else Verdict.RAISES

    @property
    def _holds_numbers(self) -> bool:
        value = self._original
        return type(value) in (tuple, list) and bool(value) and all(map(_is_number, value))

    def _first_that_runs(self, candidates: Sequence[Any]) -> tuple[Any, list[str]]:
        errors = []
        for candidate in candidates:
            errors.append(self._run(_constant(candidate)).error)
            if not errors[-1]:
                return candidate, []
        return None, errors

    @functools.cached_property
    def _plain_number(self) -> tuple[Any, list[str]]:
        """A Python number with which the call runs, or else the errors. Code often skips its work for 0 or 1."""
        own = (
            [self._original] if _is_number(self._original) else list(self._original[:1] if self._holds_numbers else ())
        )
        guesses = [0.5, 2.0, 1] if FLOAT in self._takes else [1, 2, 0, -1, 4]
        if own == [0] or (own == [1] and FLOAT in self._takes):
            return self._first_that_runs([guesses[0], *own])
        return self._first_that_runs([*own, *guesses])

    @functools.cached_property
    def _plain_sequence(self) -> tuple[Any, list[str]]:
        numbers = [self._original] if _is_number(self._original) else [1, 2]
        guesses = [[number] * length for number in numbers for length in (1, 2, 3, 4)] + [[0], [0, 1], [1, 0]]
        if LIST not in self._takes:
            return self._first_that_runs([*[self._original] * self._holds_numbers, *map(tuple, guesses)])
        return self._first_that_runs([*[self._original] * self._holds_numbers, *guesses])

    def _path(self, is_sequence: bool) -> Verdict | None:
        value = self._original
        if is_sequence:
            is_given = type(value) in (tuple, list) and value and all(isinstance(item, str) for item in value)
            return self._judge(self._remember, lambda paths: type(paths)(map(Path, paths))) if is_given else None
        if isinstance(value, str) and value:
            return self._judge(self._remember, Path)
        return (
            None if self._run(_constant("saved")).error else self._judge(_constant("saved"), _constant(Path("saved")))
        )

    def _options(self) -> Verdicts:
        """Only where nonsense raises. An option is refused if it raises just as nonsense does."""
        refusal = self._run(_constant(_NONSENSE)).error
        if not refusal:
            return {}
        declared = {form.strip("'") for form in self._takes if is_option(form)}
        named = {word for word in _QUOTED.findall(refusal) if word.lower() != _NONSENSE}
        candidates = {spelling for word in declared | named for spelling in (word, word.lower(), word.upper())}
        outcomes = {option: self._run(_constant(option)) for option in sorted(candidates)}
        found: Verdicts = {}
        for option, outcome in outcomes.items():
            if not outcome.error:
                same = [outcomes[other] for other in declared - {option} if other.lower() == option.lower()]
                if option in declared or all(outcome.values == other.values for other in same if not other.error):
                    found[repr(option)] = Verdict.RUNS
            elif option in declared:
                is_refused = _without(option, outcome.error) == _without(option, _without(_NONSENSE, refusal))
                is_refused = is_refused and bool(self._run(_constant(option), in_graph=True).error)
                found[repr(option)] = Verdict.RAISES if is_refused else Verdict.UNSURE
        return found


def _without(option: str, message: str) -> str:
    return re.sub(rf"\b{re.escape(option)}\b", "", message, flags=re.I)
