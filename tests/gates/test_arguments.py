"""The gate on arguments gives the verdicts that a program earns, and notices where the stubs disagree."""

import pytest

from gates.arguments import measure, misses, shares
from gates.arguments.declared import Declared
from gates.arguments.verdicts import Verdict

NUMBERS = frozenset({"number", "float"})
STUBS = Declared(
    {
        "paddle.tensor.stat.quantile": {"axis": frozenset({"number", "[number]", "list"})},
        "paddle.nn.layer.common.Dropout.__init__": {"p": NUMBERS},
        "paddle.nn.layer.common.AlphaDropout.__init__": {"p": NUMBERS},
        "paddle.nn.functional.common.interpolate": {"mode": frozenset({"'nearest'", "'trilinear'", "'cubic'"})},
        "paddle.tensor.creation.tril_": {"diagonal": frozenset({"number"})},
        "paddle.nn.functional.common.dropout": {"axis": frozenset({"number"})},
        "paddle.framework.io.save": {"path": frozenset({"str"})},
    },
    {},
    frozenset({"paddle.nn.layer.common.Dropout.__init__"}),
)
PRELUDE = "import os, numpy, paddle\nx = paddle.ones([1, 1, 2, 2])\n"
PROGRAMS = {
    "default": "paddle.quantile(x, 0.5)",
    "called": "paddle.nn.Dropout(0.5)(x)",
    "never called": "paddle.nn.AlphaDropout(0.5)",
    "options": "paddle.nn.functional.interpolate(x, [4, 4])",
    "unused": "paddle.nn.functional.dropout(x, training=False, p=0.0, axis=1)",
    "path": "paddle.save(x, 'file')",
    # It dies when given a tensor, as some of Paddle's ops do.
    "crash": """
import functools
@functools.wraps(paddle.tril_)
def tril_(x, diagonal=0):
    if isinstance(diagonal, paddle.Tensor):
        os.abort()
    return x * int(diagonal)
tril_(x, 1)
""",
}


@pytest.fixture(scope="module")
def measured():
    table = measure.measure({name: PRELUDE + source for name, source in PROGRAMS.items()}, STUBS)
    return {
        name.removesuffix(".__init__").rpartition(".")[2]: {f"{verdict}{form}" for form, verdict in found.items()}
        for name, entry in table.items()
        for found in entry.values()
    }


def test_a_parameter_left_at_none_gets_a_value_of_each_shape(measured):
    assert {"+number", "+[number]", "+list", "-tuple", "-np.integer", "-[np.integer]"} <= measured["quantile"]


def test_a_constructor_is_judged_by_the_call_of_its_layer(measured):
    assert {"+number", "-np.floating"} <= measured["Dropout"]
    assert "AlphaDropout" not in measured


def test_no_tensor_is_tried_where_a_layer_refuses_it_on_purpose(measured):
    assert not any("Tensor" in verdict for verdict in measured["Dropout"])


def test_an_option_is_refused_only_if_it_fails_as_nonsense_does(measured):
    assert {"+'nearest'", "+'NEAREST'", "-'cubic'", "?'trilinear'"} <= measured["interpolate"]


def test_an_argument_that_is_never_looked_at_proves_nothing(measured):
    assert "dropout" not in measured


def test_a_path_is_tried(measured):
    assert measured["save"] == {"-Path"}


def test_a_crash_costs_one_verdict(measured):
    assert measured["tril_"] == {"+number", "+np.integer", "?Tensor"}


def test_misses_go_both_ways_and_doubt_is_none():
    found = {"np.integer": Verdict.RUNS, "Tensor": Verdict.RAISES, "number": Verdict.RUNS, "tuple": Verdict.UNSURE}
    stubs = Declared({"paddle.f": {"k": frozenset({"number", "Tensor", "tuple"})}}, {})
    assert misses.misses({"paddle.f": {"k": found}}, stubs) == [
        "refuses f(k=np.integer)",
        "takes f(k=Tensor)",
    ]


def test_a_known_miss_counts_as_gone_only_where_it_was_judged():
    known = ["takes f(k=Tensor)", "takes f(k=tuple)", "takes f(lost=list)", "takes other(k=Tensor)"]
    found = {"paddle.f": {"k": {"Tensor": Verdict.RUNS, "tuple": Verdict.UNSURE}}}
    assert misses.unjudged(known, found, "f".__eq__) == ["takes f(k=tuple)", "takes other(k=Tensor)"]


def test_successive_commits_cover_every_function_once():
    names = [f"tensor.op{number}" for number in range(200)]
    chosen = [list(filter(shares.test(share), names)) for share in range(shares.COUNT)]
    assert all(chosen)
    assert sorted(name for share in chosen for name in share) == sorted(names)
