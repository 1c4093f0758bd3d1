"""Each spelling of a dtype, in each kind of dtype parameter: the checkers give the runtime's verdict."""

from functools import partial

import pytest
from verdicts import reported, runs

from harness import checkers, sandbox

CALLS = [
    "paddle.zeros([2], dtype={})",
    "paddle.ones_like(floats(2), dtype={})",
    "paddle.full([2], 1, dtype={})",
    "paddle.empty([2], dtype={})",
    "paddle.to_tensor([1], dtype={})",
    "paddle.tensor([1], dtype={})",
    "paddle.cast(floats(2), {})",
    "floats(2).astype({})",
    "floats(2).new_zeros([2], dtype={})",
    "floats(2).to(dtype={})",
    "paddle.sum(floats(2), dtype={})",
    "paddle.rand([2], dtype={})",
    "paddle.randint(0, 2, [2], dtype={})",
    "paddle.argmax(floats(2), dtype={})",
    "paddle.unique(floats(2), dtype={})",
    "paddle.tril_indices(2, 2, dtype={})",
    "paddle.nn.functional.softmax(floats(2), dtype={})",
    "paddle.hann_window(4, dtype={})",
    "paddle.nn.Conv2D(1, 1, 1, dtype={})",
    "paddle.nn.Linear(2, 2).to(dtype={})",
    "paddle.static.InputSpec([2], dtype={})",
    "paddle.finfo({})",
    "paddle.iinfo({})",
    "paddle.amp.auto_cast(dtype={}).__enter__()",
    "paddle.set_default_dtype({})",
]
NAMES = ["float32", "float64", "float16", "int64", "int32", "uint8", "complex64"]
SPELLINGS = [
    *(form.format(name) for name in NAMES for form in ("'{}'", "np.{}", "np.dtype('{}')", "paddle.{}")),
    *("'bfloat16'", "'bool'", "paddle.bfloat16", "paddle.bool", "paddle.long", "np.bool_", "float", "int", "bool"),
    *("'flaot32'", "'fp16'"),
]
HALF_PRECISION_NEEDS_A_GPU = [call for call in CALLS if "softmax" in call or "window" in call]
AMBIGUOUS = ["'float'", "'int'", "'double'"]


def verdicts_on(call):
    return {spelling: runs(call.format(spelling)) for spelling in SPELLINGS}


def beyond_types(call, spelling, verdicts):
    """Whether a spelling that raises has the same type as one that runs, or lacks only a CPU kernel."""
    twins = {"bool": "int", "int": "float"}  # to a checker, every bool is an int and every int a float
    while spelling in twins:
        spelling = twins[spelling]
        if verdicts[call, spelling]:
            return True
    return spelling.startswith("paddle.") or ("float16" in spelling and call in HALF_PRECISION_NEEDS_A_GPU)


@pytest.fixture(scope="module")
def verdicts():
    found = sandbox.run_all([partial(verdicts_on, call) for call in CALLS])  # some of the calls change global state
    return {(call, spelling): ran for call, each in zip(CALLS, found, strict=True) for spelling, ran in each.items()}


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_checkers_agree_with_the_runtime(checker, verdicts, tmp_path):
    ambiguous = [call.format(spelling) for call in CALLS for spelling in AMBIGUOUS]
    errors = reported(checker, [*(call.format(spelling) for call, spelling in verdicts), *ambiguous], tmp_path)
    differences = [
        call.format(spelling)
        for (call, spelling), ran in verdicts.items()
        if ran == (call.format(spelling) in errors) and (ran or not beyond_types(call, spelling, verdicts))
    ]
    if checker == "ty":  # it takes every `np.dtype(...)` for float64, whatever the argument
        misjudged = [call for call in differences if "np.dtype(" in call]
        assert misjudged, "ty has lifted this limit: remove it here and in docs/torch-style.md"
        differences = [call for call in differences if call not in misjudged]
    assert not differences, "\n".join(differences)
    assert set(ambiguous) <= errors
