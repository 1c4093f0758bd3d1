"""The installed command, end to end: its output, and that nothing the model does can hurt."""

import json
import os
import pty
import signal
import subprocess
import time

import psutil
import pytest

from harness.environments import BIN

MODEL = """\
import ctypes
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


def takes_no_negatives(x):
    if paddle.in_dynamic_mode() and x.max() < 0:
        ctypes.string_at(0)
    return x * 2


class Dying(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x):
        return x * 2

    @staticmethod
    def backward(ctx, gradient):
        ctypes.string_at(0)


class Fragile(nn.Linear):
    def forward(self, x):
        y = super().forward(takes_no_negatives(x))
        return Dying.apply(y) if self.training else y
"""
SCRIPT = """\
import paddle
import paddle.nn.functional as F
from paddle import nn


class Net(nn.Linear):
    def forward(self, x):
        x = F.dropout(x, 0.1)  # paddle-stubs: ignore[eval-dropout]
        return F.softmax(super().forward(x), axis=0).squeeze()


net = nn.Linear(4, 2)
paddle.save(net.state_dict(), "best.pdparams")
net.set_state_dict(paddle.load("best.pdparams"))
paddle.jit.save(net, "export/net", [paddle.static.InputSpec([None, 4])])
paddle.jit.load("export/net")
"""
# These stand in for Paddle, so that they run in the child without the cost of importing it.
WAITS = """\
import subprocess, sys
subprocess.run([sys.executable, "-c", "import time; time.sleep(600)", "helper"])
"""
FLOODS = """\
import os
for _ in range(300):
    os.write(1, b"." * 1_000_000 + b"\\n")
os.write(1, b"the last line\\n")
os.abort()
"""
GROWS = "import time\nheld = b'.' * 300_000_000\ntime.sleep(600)\n"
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
        "model.py:16:16: shape `head` (Linear) takes 2048 features, and gets float32[?,1568]",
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
    assert done.stdout == "model.py:21:9: crash the process died (SIGSEGV) while converting and saving\n"


def test_the_check_goes_on_after_a_crash_on_made_up_values_or_in_the_backward_pass(place):
    done = run(place, "model.py:Fragile(2, 2)", *VECTOR)
    assert done.returncode == 1
    assert done.stdout.startswith("model.py:42:9: backward-fails the backward pass fails: the process died (SIGSEGV)")
    assert "note: not checked on negative values of float32[2], where it fails eagerly: the process" in done.stderr


def test_a_script_changes_no_file_and_its_findings_can_be_silenced(place):
    project = place["cwd"]
    (project / "train.py").write_text(SCRIPT, "utf-8")
    (project / "best.pdparams").write_text("trained for a week")
    (project / "pyproject.toml").write_text('[tool.paddle-stubs]\nignore = ["size-one"]')
    before = {path: path.read_bytes() for path in project.iterdir()}
    done = run(place, "'train.py:Net(4, 2)'", "--input", "'float32[batch,4]'", "--ignore", "samples-mix")
    assert {path: path.read_bytes() for path in project.iterdir()} == before
    assert list(project.parent.glob(".cache")) == []
    assert (done.returncode, done.stdout) == (0, "")
    saved, exported, *_, last = done.stderr.splitlines()
    assert saved.startswith("train.py:13: note: this line would change best.pdparams") and "__main__" in saved
    assert exported.startswith("train.py:15: note:")
    assert last.startswith("0 findings (3 silenced): it runs, exports and gives the same results")
    assert "do not mix" not in last


def test_a_hang_is_a_finding_at_the_users_line(place):
    done = run(place, "model.py:hangs", *VECTOR, "--timeout", "4")
    assert done.returncode == 1
    assert done.stdout.startswith(
        "model.py:26:5: timeout still running eagerly on positive values of float32[2] after 4 s"
    )


def stand_in(place, text):
    folder = place["cwd"].parent / "library"
    folder.mkdir(exist_ok=True)
    (folder / "paddle.py").write_text(text)
    place["env"]["PYTHONPATH"] = str(folder)


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def waiting(place):
    """The command, and all that it has started by the time that the model has started a helper."""

    def hear_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell ignores them in its background jobs

    stand_in(place, WAITS)
    command = psutil.Popen([*COMMAND, "model.py:Net", *PICTURE], preexec_fn=hear_interrupts, **place)
    assert eventually(lambda: any(each.cmdline()[-1:] == ["helper"] for each in command.children(recursive=True)))
    return command, command.children(recursive=True)


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)])
def test_an_interruption_leaves_no_process_and_no_folder_behind(place, number, status):
    command, family = waiting(place)
    command.send_signal(number)
    assert command.wait() == status
    assert eventually(lambda: not any(map(is_alive, family)))


def test_the_next_run_clears_the_folder_of_one_that_was_killed_whole(place):
    command, family = waiting(place)
    command.suspend()
    for process in (*family, command):
        process.kill()
    command.wait()
    assert os.listdir(place["env"]["TMPDIR"])
    stand_in(place, "raise ImportError")
    run(place, "model.py:Net", *PICTURE)


def test_only_the_tail_of_the_output_is_kept(place):
    stand_in(place, FLOODS)
    done = run(place, "model.py:Net", *PICTURE, "--verbose")
    assert "the last line" in done.stderr and "SIGABRT" in done.stderr
    assert len(done.stderr) < 20_000


def test_memory_is_limited(place):
    stand_in(place, GROWS)
    done = run(place, "model.py:Net", *PICTURE, "--memory", "0.2")
    assert done.returncode == 2
    assert "needs more than 0.2 GiB of memory" in done.stderr and "raise --memory" in done.stderr


def test_a_missing_paddle_gets_one_line(place):
    stand_in(place, "raise ModuleNotFoundError(\"No module named 'paddle'\")")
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
        (["model.py:Net", "--memory", "-1"], "--memory takes"),
        (["model.py:Net", "--select", "sample-mix"], "did you mean `samples-mix`?"),
        (["model.py:Net", "--input", "float32[batch,100000,100000,100]"], "over the memory limit"),
    ],
)
def test_bad_use_gets_one_line(place, arguments, cause):
    done = run(place, *arguments)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in line


def test_the_help_says_that_code_is_run(place):
    assert "runs your code" in " ".join(run(place, "--help").stdout.split())
