"""The installed command, end to end: its output, and that nothing the model does can hurt."""

import json
import os
import pty
import signal
import subprocess
import time

import pytest

from harness.environments import BIN

MODEL = """\
import ctypes
import pathlib
import subprocess
import sys
import time

import paddle
from paddle import nn

print("model.py:1:1: shape a print that looks like a finding")


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.stem, self.head = nn.Conv2D(3, 8, 3), nn.Linear(2048, 10)

    def forward(self, x):
        return self.head(self.stem(x).flatten(1))


def crashes(x):
    if not paddle.in_dynamic_mode():
        ctypes.string_at(0)
    return x + 1


def hangs(x):
    while True: time.sleep(0.05)


def starts_a_helper(x):
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    pathlib.Path("helper.part").write_text(f"{helper.pid} {__import__('os').getpid()}")
    pathlib.Path("helper.part").rename("helper")
    helper.wait()


def takes_no_negatives(x):
    if paddle.in_dynamic_mode() and x.max() < 0:
        ctypes.string_at(0)
    return x + 1
"""
COMMAND = [BIN / "paddle-stubs", "check-model"]
PICTURE, VECTOR = ["--input", "float32[?,3,16,16]"], ["--input", "float32[2]"]


@pytest.fixture
def place(tmp_path):
    """Options for a process that runs in a project, with a temporary folder that has to be left empty."""
    project, temporary = tmp_path / "模型 é", tmp_path / "temporary"
    project.mkdir()
    temporary.mkdir()
    (project / "model.py").write_text(MODEL, "utf-8")
    (project / "decorator.py").write_text("raise SystemExit('Paddle must get its own modules')")
    variables = {**os.environ, "TMPDIR": str(temporary), "HOME": str(tmp_path), "OMP_NUM_THREADS": "1"}
    yield {"cwd": project, "env": variables, "text": True}
    assert list(temporary.iterdir()) == []
    assert list(tmp_path.glob(".cache/paddle/to_static_tmp/*")) == []


def run(place, *arguments):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, check=False, **place)


def test_a_finding_is_one_line_after_the_shapes(place):
    done = run(place, "model.py:Net", *PICTURE, "--shapes", "--verbose")
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        "-     Net     float32[?,3,16,16]  -> fails",
        "stem  Conv2D  float32[?,3,16,16]  -> float32[?,8,14,14]",
        "head  Linear  float32[?,1568]     -> fails",
        "model.py:19:16: shape `head` (Linear) takes 2048 features, and gets float32[?,1568]",
    ]
    assert "InvalidArgument" in done.stderr


def test_a_sound_module_shows_progress_on_a_terminal(place):
    screen, terminal = pty.openpty()
    arguments = [*COMMAND, "model:Net().stem", *PICTURE, "--format", "json", "--shapes"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=terminal, **place) as process:
        shown = os.read(screen, 1000)
        os.set_blocking(screen, False)
        while process.poll() is None:
            time.sleep(0.1)
            with open(screen, "rb", closefd=False) as rest:
                rest.read()
        document = json.load(process.stdout)
    os.close(terminal)
    os.close(screen)
    assert b"importing Paddle" in shown
    row = {"path": "", "kind": "Conv2D", "inputs": "float32[?,3,16,16]", "outputs": "float32[?,8,14,14]"}
    assert (process.returncode, document) == (0, {"findings": [], "errors": [], "notes": [], "shapes": [row]})


def test_a_crash_in_converted_code_is_a_finding_at_the_users_line(place):
    done = run(place, "model.py:crashes", *VECTOR)
    assert (done.returncode, done.stderr) == (1, "1 finding\n")
    assert done.stdout == "model.py:24:9: crash the process died (SIGSEGV) while converting\n"


def test_a_crash_on_later_made_up_values_is_only_a_note(place):
    done = run(place, "model.py:takes_no_negatives", *VECTOR)
    assert (done.returncode, done.stdout) == (0, "")
    assert "note: not checked on negative values of float32[2], where it fails eagerly: the process" in done.stderr


def test_a_hang_is_a_finding_at_the_users_line(place):
    done = run(place, "model.py:hangs", *VECTOR, "--timeout", "4")
    assert done.returncode == 1
    assert done.stdout.startswith(
        "model.py:29:5: timeout still running eagerly on positive values of float32[2] after 4 s"
    )


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interruption_leaves_no_process_behind(place, number, status):
    def alive(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True, check=False).stdout
        return bool(state.strip()) and not state.strip().startswith("Z")

    def hear_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell ignores them in its background jobs

    arguments, note = [*COMMAND, "model.py:starts_a_helper", *VECTOR], place["cwd"] / "helper"
    with subprocess.Popen(arguments, preexec_fn=hear_interrupts, **place) as process:
        while process.poll() is None and not note.exists():
            time.sleep(0.1)
        pids = note.read_text().split()
        assert all(map(alive, pids))
        process.send_signal(number)
    assert process.returncode == status
    for _ in range(100):
        time.sleep(0.1 * any(map(alive, pids)))
    assert not any(map(alive, pids))


def test_a_missing_paddle_gets_one_line(place, tmp_path):
    (tmp_path / "paddle.py").write_text("raise ModuleNotFoundError(\"No module named 'paddle'\")")
    place["env"]["PYTHONPATH"] = str(tmp_path)
    done = run(place, "model.py:Net", *PICTURE)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert "install paddlepaddle" in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["model.py"], "expected FILE.py:NAME"),
        (["absent.py:Net"], "there is no file absent.py"),
        ([r"C:\models\net.py:build('a.py:b')"], r"there is no file C:\models\net.py"),
        (["model.py:Net("], "neither a name nor a call"),
        (["model.py:Net", "--input", "float[2]"], "`float` is no dtype"),
        (["model.py:Net", "--timeout", "nan"], "--timeout takes"),
    ],
)
def test_bad_use_gets_one_line(place, arguments, cause):
    done = run(place, *arguments)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in line


def test_the_help_says_that_code_is_run(place):
    assert "runs your code" in " ".join(run(place, "--help").stdout.split())
