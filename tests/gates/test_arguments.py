"""The gate on arguments gives the verdicts that a program earns, and notices stubs and tables that disagree."""

import pytest

from gates.arguments import measure, misses
from gates.arguments.declared import Declared
from generator import verdicts
from generator.verdicts import Entry, Verdict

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
        name.removesuffix(".__init__").rpartition(".")[2]: set(verdicts.as_text(found).split())
        for name, entry in table.items()
        for found in entry.parameters.values()
    }


def test_a_parameter_left_at_none_gets_a_value_of_each_shape(measured):
    assert {"+number", "+[number]", "+list", "-tuple", "-np.integer", "-[np.integer]"} <= measured["quantile"]


def test_a_constructor_is_judged_by_the_call_of_its_layer(measured):
    assert {"+number", "-np.floating"} <= measured["Dropout"]
    assert "AlphaDropout" not in measured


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
    assert misses.misses({"paddle.f": Entry([], {"k": found})}, stubs) == [
        "refuses f(k=np.integer)",
        "takes f(k=Tensor)",
    ]


def test_a_stale_table_is_noticed():
    old, new = ({"paddle.f": Entry([], {"k": {"Tensor": verdict}})} for verdict in (Verdict.RUNS, Verdict.RAISES))
    assert list(misses.changes(old, new)) == ["paddle.f(k): the table has +Tensor, the runtime gives -Tensor"]
    assert list(misses.changes(old, {})) == ["paddle.f(k): the table has +Tensor, the runtime gives nothing"]
    assert list(misses.changes(old, old)) == []


def test_the_committed_table_is_as_the_command_writes_it(tmp_path):
    verdicts.write(verdicts.read(), tmp_path / "table.toml")
    assert (tmp_path / "table.toml").read_text("utf-8") == verdicts.TABLE.read_text("utf-8")
