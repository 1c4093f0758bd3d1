"""The benchmark's own logic. Nothing here is timed."""

import ast

import pytest

from benchmarks import measure, report, workloads
from benchmarks.measure import Cost
from harness import environments
from harness.checkers import CheckerError


def results(cold, *walls):
    found = {(report.COLD, "mypy"): report.Comparison(cold, Cost(10, 10, 100))}
    for case, wall in zip(report.SIZES.values(), walls, strict=True):
        found[case, "mypy"] = report.Comparison(Cost(wall), Cost(20))
    return found


def test_figures_on_target_pass_and_are_laid_out():
    on_target = results(Cost(5, 4, 65), 1, 2, 11)
    assert list(report.misses(on_target)) == []
    assert "| mypy | 5.00 / 10.00 = **0.50** (≤ 0.5) | 4.00 / 10.00 = **0.40** |" in report.markdown(on_target)
    assert "| mypy | 1000 | 1000 |" in report.markdown(on_target)


def test_time_memory_and_growth_can_each_miss():
    time, memory, large_file, growth = report.misses(results(Cost(6, 6, 70), 1, 2, 30))
    assert "0.60 of the time" in time
    assert "0.70 of the memory" in memory
    assert "10,000 expressions: 1.50" in large_file
    assert "1000 µs among 1,000 but 2900 µs" in growth


def test_the_workloads_are_what_they_claim_and_an_unclean_one_is_refused(tmp_path):
    source = workloads.expressions(120)
    assert sum(isinstance(node, ast.Assign) for node in ast.walk(ast.parse(source))) == 120
    python = environments.BIN / "python"
    for clean in (source, workloads.TRAINING_SCRIPT):
        assert measure.check("ty", python, tmp_path, clean, clean=True).memory > 0
    with pytest.raises(CheckerError, match="no_such_op"):
        measure.check("ty", python, tmp_path, f"{source}paddle.no_such_op()\n", clean=True)
