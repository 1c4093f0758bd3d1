"""The stubtest driver must see faults: plant one of each kind in a copy of the stubs, and run it once."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from gates.stubtest import allowlist
from gates.stubtest.comparison import Finding
from harness.baseline import BaselineError
from harness.environments import INSTALLED_STUBS, ROOT

TENSOR, OPS = "tensor/tensor.pyi", "tensor/_ops.pyi"

# What is wrong: the file, a pattern in it, its replacement, and how the report starts.
FAULTS = {
    "a wrong Tensor method": (
        TENSOR,
        r"def astype\(self, dtype:",
        "def astype(self, kind:",
        'paddle.Tensor.astype is inconsistent, stub parameter "kind" differs',
    ),
    "a wrong generated method": (
        OPS,
        r"(def cumprod\(\s*self,\s*)dim:",
        r"\1axis:",
        'paddle.Tensor.cumprod is inconsistent, stub parameter "axis" differs',
    ),
    "a wrong op parameter": (
        "tensor/math.pyi",
        r"(def trace\([^)]*)offset:",
        r"\1shift:",
        'paddle.tensor.math.trace is inconsistent, stub parameter "shift" differs',
    ),
    "a wrong parameter of a C++ op": (
        "tensor/linalg.pyi",
        r"(def matmul\([^)]*)transpose_y:",
        r"\1flip_y:",
        'paddle.matmul is inconsistent, stub parameter "flip_y" differs',
    ),
    "a wrong parameter of a pybind method": (
        "base/libpaddle/_inference.pyi",
        r"memory_pool_init_size_mb: int",
        "megabytes: int",
        'paddle.base.libpaddle.AnalysisConfig.enable_use_gpu is inconsistent, stub parameter "megabytes" differs',
    ),
    "a wrong default in an overload": (
        "tensor/search.pyi",
        r"(def nonzero\([^)]*as_tuple: Literal\[False\]) = False",
        r"\1 = True",
        'paddle.tensor.search.nonzero is inconsistent, runtime parameter "as_tuple" has a default value of False',
    ),
    "a method that does not exist": (
        TENSOR,
        r"    def cpu\(",
        r"    def tpu(self) -> Tensor: ...\n\g<0>",
        "paddle.Tensor.tpu is not present at runtime",
    ),
    "an attribute that parameters lack": (
        TENSOR,
        r"    need_clip:",
        r"    frozen: bool = ...\n\g<0>",
        "paddle.nn.Parameter.frozen is not present at runtime",
    ),
    "a method in the wrong protocol": (
        TENSOR,
        r"    def use_empty\(",
        r"    def initialize(self) -> None: ...\n\g<0>",
        "paddle.pir.Value.initialize is not present at runtime",
    ),
    "a member left out": (
        TENSOR,
        r"def retain_grads\(.*\n.*\n\s+",
        "",
        "paddle.Tensor.retain_grads is not present in stub",
    ),
    "a re-export that does not exist": (
        "sysconfig.pyi",
        r"\Z",
        "from paddle.tensor.math import erf as erf\n",
        "paddle.sysconfig.erf is not present at runtime",
    ),
    "an allowlist entry that is no longer needed": (
        TENSOR,
        r"    def __iter__\(.*\n",
        "",
        "unused allowlist entry: paddle.Tensor.__iter__",
    ),
}


def run_stubtest(*arguments):
    command = [sys.executable, "-m", "gates.stubtest", *map(str, arguments)]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "tools")}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    stubs = shutil.copytree(INSTALLED_STUBS, tmp_path_factory.mktemp("planted") / "paddle-stubs")
    for fault, (file, pattern, replacement, _) in FAULTS.items():
        text, count = re.subn(pattern, replacement, (stubs / file).read_text(encoding="utf-8"))
        assert count, f"found no place for {fault}"
        (stubs / file).write_text(text, encoding="utf-8")
    done = run_stubtest("--stubs", stubs)
    assert done.returncode == 1, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize("fault", FAULTS)
def test_reports(fault, report):
    assert any(line.startswith(FAULTS[fault][-1]) for line in report), "\n".join(report)


def test_an_entry_hides_only_its_own_kind_of_fault():
    absent, renamed = Finding("paddle.f", "is not present at runtime"), Finding("paddle.f", "is inconsistent")
    assert allowlist.problems([absent, renamed], [allowlist.Entry("paddle.f", "not present")]) == [str(renamed)]


def test_an_entry_needs_a_message(tmp_path):
    file = tmp_path / "allowlist.toml"
    file.write_text('[[known]]\nreason = "why"\nentries = ["paddle.device"]\n')
    with pytest.raises(BaselineError, match="needs a part of its message"):
        allowlist.read(file)


def test_a_folder_without_stubs_is_refused(tmp_path):
    done = run_stubtest("--stubs", tmp_path)
    assert done.returncode == 2
    assert "holds no stubs" in done.stderr
