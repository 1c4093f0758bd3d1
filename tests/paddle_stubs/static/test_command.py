"""The command as users run it: output, exit status, files as people save them, and limits."""

import codecs
import json
import os
import pty
import select
import signal
import subprocess
import sys

import psutil
import pytest

from harness.environments import BIN
from paddle_stubs import progress
from paddle_stubs.cli import main
from paddle_stubs.static import source
from paddle_stubs.static.source import MAX_BYTES

HEAD = "import paddle\n\n\n@paddle.jit.to_static(full_graph=True)\ndef f(x: paddle.Tensor):\n"
CLEAN = HEAD + "    return x\n"
FAULTY = HEAD + "    return x.is_leaf\n"
CHINESE = HEAD + '    if x.sum() > 0:\n        结果 = x  # 只在这里\n    return "值", 结果\n'
FORWARD = (
    "import paddle\nclass Net(paddle.nn.Layer):\n    def forward(self, x: paddle.Tensor):\n        return x.grad\n"
)


def places(output):
    return [" ".join(line.split(" ")[:2]) for line in output.splitlines()]


def test_clean(check):
    assert check({"a.py": CLEAN}) == (0, "", "0 findings in 1 file\n")


def test_finding(check):
    status, output, _ = check({"a.py": FAULTY})
    message = "`is_leaf` exists only on eager tensors; test `stop_gradient`, or decide outside the converted function"
    assert (status, output) == (1, f"a.py:6:14: eager-only {message}\n")


def test_json(check):
    status, output, _ = check({"a.py": FAULTY, "b.py": "def f(:\n"}, "--format", "json", ".")
    document = json.loads(output)
    (finding,), (error,) = document["findings"], document["errors"]
    assert (status, document["files"], document["entry_points"]) == (2, 1, 1)
    assert finding | {"message": ""} == {"path": "./a.py", "line": 6, "column": 14, "code": "eager-only", "message": ""}
    assert (error["path"], error["line"]) == ("./b.py", 1)


def test_all_forwards(check):
    status, _, errors = check({"net.py": FORWARD})
    assert status == 0
    assert "--all-forwards" in errors
    assert places(check({}, "--all-forwards", "net.py")[1]) == ["net.py:4:18: eager-only"]


def test_folders_give_each_file_once_and_skip_environments(check):
    names = ["p/b.py", "p/a/c.py", "p/.hidden/d.py", "p/env/e.py", "p/env/pyvenv.cfg", "p/notes.txt"]
    _, output, _ = check(dict.fromkeys(names, FAULTY), "p", "p/b.py")
    assert places(output) == ["p/b.py:6:14: eager-only", "p/a/c.py:6:14: eager-only"]


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("  # paddle-stubs: ignore[eager-only]", 0),
        ("  # noqa  # paddle-stubs: ignore[loop-exit, eager-only] - why", 0),
        ("  # paddle-stubs: ignore[loop-exit]", 1),
        ("\n    # paddle-stubs: ignore[eager-only]", 1),
        (', "# paddle-stubs: ignore[eager-only]"', 1),
    ],
)
def test_comment_silences_its_code_on_its_line(check, ending, status):
    assert check({"a.py": FAULTY.rstrip() + ending + "\n"})[0] == status


def test_member_is_reported_on_its_own_line(check):
    assert places(check({"a.py": HEAD + "    return (\n        x.sum()\n        .tolist()\n    )\n"})[1]) == [
        "a.py:8:10: eager-only"
    ]


@pytest.mark.parametrize(
    "imports",
    [
        "import paddle as P\nconvert, T = P.jit.to_static, P.Tensor",
        "from paddle import jit as j, Tensor as T\nconvert = j.to_static",
        "from paddle.jit.api import to_static as convert\nfrom paddle import Tensor as T",
        "from paddle.jit import *\nfrom paddle import *\nconvert = to_static\nT = Tensor",
        "try:\n    import paddle\nexcept ImportError:\n    paddle = None\n"
        "convert = paddle.jit.to_static\nT = paddle.Tensor",
        "import paddle\nconvert = paddle.jit.to_static\ntype T = paddle.Tensor",
        "import typing as t\nfrom paddle.jit import to_static as convert\n"
        "if t.TYPE_CHECKING:\n    from paddle import Tensor\nT = t.Annotated['Tensor', 'batch']",
    ],
)
def test_import_aliases(check, imports):
    assert (
        check(
            {"a.py": f"{imports}\n@convert(full_graph=True)\ndef f(n: int, x: T):\n    return x.grad if x > 0 else n\n"}
        )[0]
        == 1
    )


def test_names_from_other_packages_are_not_paddles(check):
    function = "@to_static(full_graph=True)\ndef f(x: Tensor):\n    return x.grad\n"
    assert check({"a.py": f"from mine import to_static\nfrom paddle import Tensor\n{function}"})[0] == 0
    assert check({"a.py": f"from paddle.jit import to_static\nfrom torch import Tensor\n{function}"})[0] == 0


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(CHINESE.encode(), id="plain"),
        pytest.param(codecs.BOM_UTF8 + CHINESE.encode(), id="bom"),
        pytest.param(CHINESE.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(CHINESE.replace("\n", "\r").encode(), id="cr"),
        pytest.param(CHINESE.rstrip().encode(), id="no-final-newline"),
        pytest.param(CHINESE.replace("\n\n\n", "\n\f\n# \u2028\n").encode(), id="form-feed"),
        pytest.param(("# coding: gbk 中文\n" + CHINESE.replace("\n\n", "\n", 1)).encode("gbk"), id="gbk"),
    ],
)
def test_files_as_people_save_them(check, content):
    status, output, _ = check({"模型 一/网络.py": content}, "模型 一")
    assert status == 1
    assert output.startswith("模型 一/网络.py:8:17: unbound-name `结果` ")


def test_tabs(check):
    assert places(check({"a.py": CHINESE.replace("    ", "\t")})[1]) == ["a.py:8:14: unbound-name"]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        pytest.param(CLEAN + "    if x\n", "bad.py:7: error: syntax error", id="syntax"),
        pytest.param(CHINESE.encode("gbk"), "bad.py:7: error: not valid utf-8", id="gbk-without-coding-line"),
        pytest.param(CLEAN.encode("utf-16"), "bad.py:1: error: saved as UTF-16", id="utf-16"),
        pytest.param("# coding: nonesuch\n", "bad.py:1: error: bad coding line", id="unknown-coding"),
        pytest.param("x = 1\n\0", "bad.py:2: error: holds a null byte", id="binary"),
        pytest.param(b"#" * (MAX_BYTES + 1), "bad.py: error: too large: the limit is 10 MiB", id="size"),
        pytest.param("\nx = 1" + " + 1" * 600, "bad.py:2: error: nested too deeply: the limit is 500", id="sum"),
        pytest.param("x = " + "-" * 100_000 + "1", "error: nested too deeply", id="signs"),
        pytest.param("x = " + "(" * 1000 + ")" * 1000, "too many nested parentheses", id="parentheses"),
        pytest.param(HEAD + "    if x[0] > 0:\n        return x\n" * 600, "error: nested too deeply", id="returns"),
    ],
)
def test_bad_file_is_named_and_the_others_are_checked(check, content, error):
    status, output, errors = check({"bad.py": content, "good.py": FAULTY})
    assert (status, places(output)) == (2, ["good.py:6:14: eager-only"])
    assert errors.startswith("bad.py")
    assert error in errors


@pytest.mark.parametrize(
    ("text", "minor"),
    [
        ("def first[T](x: T): ...", 12),
        ("class Box[T]: ...", 12),
        ("type Pair[T] = tuple[T, T]", 12),
        ('f"{d["key"]}"', 12),
        ("def first[T = int](x: T): ...", 13),
        ('t"{x}"', 14),
        ("try: ...\nexcept KeyError, OSError: ...", 14),
    ],
)
def test_newer_syntax_gets_a_hint(check, text, minor):
    assert (f"syntax of Python 3.{minor}" in check({"a.py": text})[2]) == (sys.version_info < (3, minor))
    assert "Python 3" not in check({"a.py": "def f(:"})[2]


def test_a_file_of_many_tokens_is_not_parsed(check, monkeypatch):
    monkeypatch.setattr(source, "MAX_TOKENS", 1000)
    table = "TABLE = [" + "1, " * 600  # left open, so that parsing would show
    assert check({"table.py": table, "a.py": f"{CLEAN}from table import TABLE\nlen(TABLE)\nTEXT = '{table}'"})[0] == 0
    status, _, errors = check({"a.py": CLEAN + table})
    assert status == 2 and "too large: the limit is 1,000 tokens" in errors


def test_deep_code_within_the_limits_is_checked(check):
    chain = "    if x[0] > 0:\n        y = x\n" + "    elif x[1] > 0:\n        y = x" + " + 1" * 20 + "\n"
    chain += "    elif x[1] > 0:\n        y = x\n" * 450
    calls = "".join(f"def g{i}(x):\n    return g{i + 1}(x) + g{i + 1}(x)\n" for i in range(300))
    content = f"{HEAD}{chain}    return g0(x), y\n{calls}def g300(x):\n    return x.grad\n"
    assert [place.split()[1] for place in places(check({"a.py": content})[1])] == ["unbound-name", "eager-only"]


def test_definitions_that_depend_on_themselves(check):
    definitions = """
Tree = list["Tree"]
first, second = second, first
def make():
    return make()
class Net(Net):
    date: date = make()
    def __init__(self):
        self.a, self.b = self.b, self.a
    def forward(self, x: paddle.Tensor, tree: Tree):
        return self.date, self.a, first, self(x, tree), x.grad
"""
    assert places(check({"a.py": f"import paddle{definitions}"}, "--all-forwards", "a.py")[1]) == [
        "a.py:11:59: eager-only"
    ]


def test_paths_that_give_nothing_to_check(check, tmp_path):
    os.mkfifo(tmp_path / "pipe.py")
    status, _, errors = check({"docs/a.txt": "", "a.ipynb": "{}"}, "absent.py", "docs", "pipe.py", "a.ipynb")
    assert status == 2
    assert errors.splitlines()[:4] == [
        "docs: error: no .py file in this folder",
        "absent.py: error: cannot read: No such file or directory",
        "pipe.py: error: cannot read: not a regular file",
        "a.ipynb: error: not a notebook of format 4; open it in Jupyter and save it again",
    ]


@pytest.mark.parametrize("arguments", [[], ["--format", "xml", "a.py"]])
def test_bad_use(arguments):
    with pytest.raises(SystemExit) as exit_:
        main(["check-static", *arguments])
    assert exit_.value.code == 2


def test_installed_command_runs_nothing_and_survives_an_ascii_console(tmp_path):
    (tmp_path / "网络.py").write_text(f"open('ran', 'w')\n{CHINESE}", encoding="utf-8")
    command = [sys.executable, "-X", "importtime", BIN / "paddle-stubs", "check-static", "."]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert done.stdout.startswith(r"./\u7f51\u7edc.py:9:17: unbound-name")
    assert not [line for line in done.stderr.splitlines() if line.endswith((" paddle", " numpy"))]
    assert not (tmp_path / "ran").exists()


def test_many_files_are_reported_in_order_with_their_errors(tmp_path):
    for number in range(120):
        (tmp_path / f"m{number:03}.py").write_text("def f(:\n" if number == 70 else FAULTY)
    command = [BIN / "paddle-stubs", "check-static", "--format=json", "."]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    report = json.loads(done.stdout)
    assert done.returncode == 2
    assert [os.path.basename(finding["path"]) for finding in report["findings"]] == [
        f"m{number:03}.py" for number in range(120) if number != 70
    ]
    assert [(os.path.basename(error["path"]), error["line"]) for error in report["errors"]] == [("m070.py", 1)]
    assert report["files"] == report["entry_points"] == 119


def test_progress_shows_on_a_terminal_only_and_is_cleared(check, monkeypatch):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    assert check({"a.py": CLEAN, "b.py": CLEAN})[2] == "0 findings in 2 files\n"
    screen, terminal = pty.openpty()
    with open(terminal, "w") as stream, open(screen, "rb", buffering=0) as shown, monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        check({}, ".")
        text = b""
        while not text.endswith(b"\n"):
            text += shown.read(1000)
    assert text.split(b"\r")[:3] == [b"checked 1 of 2 files", b"checked 2 of 2 files", b" " * 20]


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL, signal.SIGINT])
def test_workers_end_with_the_command(tmp_path, ending):
    script = """
import multiprocessing, os, signal, sys, time
from paddle_stubs.cli import main
from paddle_stubs.static import check
multiprocessing.set_start_method("fork")
signal.signal(signal.SIGINT, signal.default_int_handler)
os.sched_getaffinity = lambda pid: {0, 1}
check._check_batch = lambda *_: os.write(1, b"busy\\n") and time.sleep(600)
sys.exit(main(["check-static", "."]))
"""
    for number in range(100):
        (tmp_path / f"m{number}.py").touch()
    with psutil.Popen([sys.executable, "-c", script], cwd=tmp_path, stdout=subprocess.PIPE) as command:
        assert [command.stdout.readline() for _ in range(2)] == [b"busy\n"] * 2
        workers = command.children()
        command.send_signal(ending)
        ended = select.select([command.stdout], [], [], 60)[0]  # the pipe closes once none of them is left
        for process in [] if ended else [*workers, command]:
            process.kill()
    assert ended and len(workers) == 2
