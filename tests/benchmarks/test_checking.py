"""The benchmark's own logic. Nothing here is timed."""

import ast
import shutil
from types import SimpleNamespace

import pytest

from benchmarks import cases, checking, report, workloads
from benchmarks.measure import Bench, Cost
from harness import environments, pages
from harness.checkers import CheckerError


def row(name, *pairs, checker="mypy"):
    return report.Row(name, checker, [(Cost(*ours), Cost(*theirs)) for ours, theirs in pairs])


def test_the_median_of_the_rounds_counts_and_is_laid_out(tmp_path):
    rows = [row(report.COLD, [(3, 55), (10, 100)], [(8, 55), (20, 100)], [(9, 55), (10, 100)])]
    assert list(report.misses(rows)) == []
    page = shutil.copy(checking._PAGE, tmp_path / "speed.md")
    pages.write(page, "make benchmark", report.markdown(rows))
    assert "| mypy | 8.00 / 20.00 = **0.40** | 3: 0.30 to 0.90 | 55 / 100 = **0.55** |" in page.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "checker", "ours", "miss"),
    [
        (report.COLD, "mypy", (41, 55), "0.41 of the time, over 0.4"),
        (report.COLD, "mypy", (40, 56), "0.56 of the memory, over 0.55"),
        (report.COLD, "pyright", (61, 100), "0.61 of the time, over 0.6"),
        (report.COMPLETIONS[1], "ty", (101,), "1.01 of the time, over 1.0"),
        (report.GROWTH, "ty", (126,), "1.26 of the time, over 1.25"),
    ],
)
def test_each_target_can_be_missed(name, checker, ours, miss):
    rows = [row(name, [ours, (100, 100)], checker=checker)]
    assert list(report.misses(rows)) == [f"{checker}, {name}: {miss}"]
    assert "(over " in report.markdown(rows)


@pytest.mark.parametrize(("power", "growth"), [(1, 1.0), (2, 10.0)])
def test_rounds_alternate_and_growth_tells_linear_from_quadratic(power, growth):
    order = []

    def bench(side):
        def check(*sources):
            order.append((side, len(sources)))
            return Cost(sum(source.count(" = ") ** power for source in sources))

        return SimpleNamespace(checker="ty", check=check)

    rows = cases.compare(cases.CASES["large"], bench("ours"), bench("paddles"), rounds=2)
    assert order == [("paddles", 1), ("ours", 1), ("ours", 10), ("ours", 10), ("ours", 1), ("paddles", 1)]
    assert {each.name: each.figures()["time"].ratio for each in rows} == {
        report.SIZES[10_000]: 1,
        report.GROWTH: growth,
    }


def test_the_workloads_are_what_they_claim_and_an_unclean_one_is_refused(tmp_path):
    def statements(sources):
        nodes = [node for source in sources for node in ast.walk(ast.parse(source))]
        return [ast.unparse(node) for node in nodes if isinstance(node, ast.Assign)]

    whole, shared = workloads.expressions(100), workloads.expressions(100, files=2)
    assert len(set(statements(whole))) == 100 and statements(shared) == statements(whole)
    bench = Bench("ty", environments.BIN / "python", tmp_path, clean=True)
    with pytest.raises(CheckerError, match="no_such_op"):
        bench.check(*shared, "import paddle\npaddle.no_such_op()\n")
    assert bench.check(*whole, workloads.TRAINING_SCRIPT).memory > 0
