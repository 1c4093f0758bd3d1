"""Spoil a copy of the real stubs in ways that no name or default shows, and see the gates name each fault."""

import re

import pytest

from gates.coverage import gaps
from gates.examples import batch, corpus, gates
from harness import baseline, environments
from harness.public_names import PublicName

TENSOR, LAYER, MATH = "tensor/tensor.pyi", "nn/layer/layers.pyi", "tensor/math.pyi"
WIDENED = {
    PublicName("paddle", "Tensor", "cpu"): TENSOR,
    PublicName("paddle.nn", "Layer", "full_name"): LAYER,
    PublicName("paddle.nn", "Layer", "named_children"): LAYER,
    PublicName("paddle", "deg2rad"): MATH,
    PublicName("paddle", "sinc"): MATH,
}
EXAMPLES = ["programs.tensor_members", "programs.layer_members", "paddle.deg2rad", "paddle.sinc"]
EXAMPLES += ["paddle.nn.functional.interpolate", "paddle.nn.L1Loss"]


def spoil(files, pattern, replacement):
    count = 0
    for file in files:
        text, changes = re.subn(pattern, replacement, file.read_text("utf-8"), flags=re.S)
        if changes:
            file.unlink()  # it is a hard link into the installer's cache
            file.write_text(text, "utf-8")
        count += changes
    assert count, f"found no {pattern}"


@pytest.fixture(scope="module")
def types(tmp_path_factory):
    python = environments.create(tmp_path_factory.mktemp("spoilt") / "env", str(environments.wheel()))
    stubs = environments.packages(python) / "paddle-stubs"
    for name, file in WIDENED.items():
        spoil([stubs / file], rf"(def {name.member or name.name}\(.*?\) -> )[^:]+", r"\1Any")
    spoil([stubs / MATH], r"\Z", "from typing import Any\n")
    spoil([stubs / TENSOR], r"(def get_device\(.*?\) -> )[^:]+", r"\1str")
    spoil(list(stubs.rglob("*.pyi")), r'"bilinear"', '"dropped"')
    spoil([stubs / "nn/layer/loss.pyi"], r"(class L1Loss\b.*?def __init__.*?reduction: )[^=]+", r"\1str ")
    return batch.Types("spoilt", python)


@pytest.fixture(scope="module")
def examples():
    return corpus.load(EXAMPLES, with_ours=True)


def test_coverage_names_each_widened_result(types):
    problems = baseline.differences(gaps.measure(list(WIDENED), types.python).entries(), gaps.KNOWN)
    assert {f"new, not in untyped.toml: {name}: result" for name in WIDENED} <= set(problems)


def test_witness_names_the_widened_results_the_wrong_one_and_the_dropped_option(types, examples, capsys):
    assert not gates.witness_gate(examples, ["mypy"], types)
    shown = capsys.readouterr().out
    assert set(re.findall(r"^new, not in vague.toml: (\S+) in", shown, re.M)) >= set(map(str, WIDENED))
    assert "paddle.Tensor.get_device gives int at run time, but is inferred as str" in shown
    assert re.search(r"paddle.nn.functional.interpolate ran as .*'bilinear'", shown)


def test_slips_names_the_option_that_became_any_string(types, examples, capsys):
    assert not gates.slips_gate(examples, ["mypy"], types)
    assert "new, not in slips.toml: paddle.nn.L1Loss: option reduction (mypy)" in capsys.readouterr().out
