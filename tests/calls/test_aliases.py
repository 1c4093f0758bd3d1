"""Torch's keywords, and an op's forms on its twin: the checkers accept the calls that run, and report the others.

The keywords come from a list of torch's names and from the runtime's verdict, not from the stubs.
"""

import contextlib
import re
from itertools import product
from pathlib import Path

import pytest
from samples import NEVER_CALLED, samples
from verdicts import reported, runs

from generator.rules.spellings import native_spelling, native_table
from harness import baseline, checkers, releases

pytestmark = pytest.mark.skipif(not releases.holds(">=3.2"), reason="this Paddle has no alias decorators")

TORCH_NAMES = {
    "x": ["input", "tensors", "A", "x1", "elements", "obj"],
    "test_x": ["test_elements"],
    "axes": ["dim"],
    "arr": ["input"],
    "y": ["other", "exponent", "mat2", "tensor", "vec2", "x2", "B"],
    "axis": ["dim", "dims", "dimension"],
    "axis1": ["dim1"],
    "axis2": ["dim2"],
    "start_axis": ["start_dim"],
    "stop_axis": ["end_dim"],
    "keepdim": ["keepdims"],
    "shape": ["size", "sizes"],
    "shape_or_dtype": ["size"],
    "repeat_times": ["dims"],
    "num_or_indices": ["indices_or_sections", "indices", "sections"],
    "num_or_sections": ["split_size_or_sections"],
    "num_rows": ["n"],
    "num_columns": ["m"],
    "sorted_sequence": ["boundaries"],
    "value": ["values", "source"],
    "values": ["input"],
    "label": ["target"],
    "epsilon": ["eps"],
    "p": ["ord"],
    "threshold": ["lambd"],
    "return_mask": ["return_indices"],
    "kernel_sizes": ["kernel_size"],
    "output_sizes": ["output_size"],
    "strides": ["stride"],
    "paddings": ["padding"],
    "dilations": ["dilation"],
    "stop": ["end"],
    "num": ["steps"],
    "max": ["to"],
    "dtype": ["type"],
    "lam": ["lambd"],
}
INT_LIST = r"\[[\d, ]+\]"


def renamed(arguments, names):
    return {names.get(name, name): value for name, value in arguments.items()}


def torch_keywords(sample):
    """For each parameter: the torch names that stand for it at run time, and the calls with those that do not."""
    working, refused = {}, []
    for name, value in (sample.required | sample.optional).items():
        arguments = sample.required | {name: value}
        candidates = [alias for alias in TORCH_NAMES.get(name, ()) if alias not in sample.required | sample.optional]
        for alias in candidates if candidates and runs(sample.call(**arguments)) else ():
            call = sample.call(**renamed(arguments, {name: alias}))
            # A callable that takes any keyword has no aliases to speak of.
            if runs(call) and not runs(sample.call(**arguments, no_such_keyword=value)):
                working.setdefault(name, []).append(alias)
            else:
                refused.append(call)
    return working, refused


def mixes(sample, working):
    arguments = {k: v for k, v in (sample.required | sample.optional).items() if k in sample.required or k in working}
    for choice in product(*([name, *aliases] for name, aliases in working.items())):
        if choice != tuple(working):
            keywords = renamed(arguments, dict(zip(working, choice, strict=True)))
            yield sample.call(**keywords)
            first = next(iter(keywords))
            if first in sample.required:
                yield sample.call(keywords.pop(first), **keywords)


def near_misses(sample, working):
    for name, (alias, *_) in working.items():
        value = (sample.required | sample.optional)[name]
        aliased = renamed(sample.required | {name: value}, {name: alias})
        if name in sample.required:  # for an optional one, both names are keywords of one signature, and pass
            yield sample.call(**aliased, **{name: value})
        yield sample.call(**renamed(aliased, {alias: f"{alias}x"}))
        for required in sample.required:
            yield sample.call(**{k: v for k, v in aliased.items() if k != (alias if required == name else required)})


def one_for_a_list(sample):
    """`tile(3)` for `tile([3])`."""
    lists = [name for name, value in sample.required.items() if re.fullmatch(INT_LIST, value)]
    return [sample.call(**sample.required | {name: "2"}) for name in lists]


def on_the_twin(sample, working):
    """Each form that an op takes, as a call of its in-place twin."""
    twin = f"{sample.callee}_"
    if twin in NEVER_CALLED or not runs(twin):
        return []
    required = sample.required
    forms = [
        sample.call(**required),
        sample.call(*required.values()),
        sample.call(*(value.strip("[]") if re.fullmatch(INT_LIST, value) else value for value in required.values())),
        *(sample.call(**required, **{name: value}) for name, value in sample.optional.items()),
        *(sample.call(**required | {name: "1"}) for name in ("y", "value", "values") if name in required),
        *one_for_a_list(sample),
        *mixes(sample, working),
    ]
    return [twin + form.removeprefix(sample.callee) for form in forms if runs(form)]


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    with contextlib.chdir(tmp_path_factory.mktemp("calls")):
        return [(sample, *torch_keywords(sample)) for sample in samples()]


@pytest.fixture(scope="module")
def calls(found):
    running, raising = {}, {}
    for sample, working, refused in found:
        running |= dict.fromkeys(filter(runs, mixes(sample, working)))
        misses = [*near_misses(sample, working), *(refused if working else refused[-1:])]
        raising |= dict.fromkeys(call for call in misses if not runs(call))
    return list(running), list(raising)


@pytest.fixture(scope="module")
def forms(found):
    """Further calls, and whether each runs."""
    twins = {call: runs(call) for sample, working, _ in found for call in on_the_twin(sample, working)}
    assert twins["floats(2, 2).reshape_(shape=[2, 2])"] and not twins["floats(2, 2).reshape_(2, 2)"]
    return twins | {call: True for sample, _, _ in found for call in one_for_a_list(sample) if runs(call)}


@pytest.mark.skipif(not releases.current().is_newest, reason="older releases have fewer ops in C++")
def test_every_entry_of_the_table_runs(found):
    seen = {
        (s.callee.rpartition(".")[2], name, a) for s, working, _ in found for name in working for a in working[name]
    }
    aliases = {op: native_spelling(entry).aliases for op, entry in native_table().items()}
    stated = {(op, name, alias) for op in aliases for name in aliases[op] for alias in aliases[op][name]}
    assert stated - seen == set()


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_checkers_agree_with_the_runtime(checker, calls, forms, tmp_path):
    running, raising = calls
    counts = [f"{len(running)} calls run", f"{len(raising)} calls raise"]
    running = list(dict.fromkeys([*running, *(call for call in forms if forms[call])]))
    raising = list(dict.fromkeys([*raising, *(call for call in forms if not forms[call])]))
    errors = reported(checker, [*running, *raising], tmp_path)
    refused = [call for call in running if call in errors]
    missed = [call for call in raising if call not in errors]
    found = [*counts, *(f"refused: {call}" for call in refused), *(f"not reported: {call}" for call in missed)]
    differences = baseline.differences(found, Path(__file__).with_name("aliases.toml"))
    assert not differences, "\n".join(differences)
