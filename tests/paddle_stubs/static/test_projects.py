"""Imports, what cannot be followed, notebooks, settings, and which files are checked."""

import json
import os

import pytest

FAULTY = "import paddle\n@paddle.jit.to_static(full_graph=True)\ndef f(x):\n    return x.grad, max(x[0], x[1])\n"
MODEL = """import paddle
class Net(paddle.nn.Layer):
    def __init__(self, deploy=False):
        super().__init__()
        self.deploy = deploy
    def forward(self, x):
        return x if self.deploy else x.tolist()
"""
DECORATED = MODEL.replace("    def forward", "    @paddle.jit.to_static(full_graph=True)\n    def forward")


def saving(module, arguments=""):
    return f"import os, paddle\nfrom {module} import Net\npaddle.jit.save(Net({arguments}), 'out')\n"


def notebook(*cells):
    kinds = ["markdown" if cell.startswith("# ") else "code" for cell in cells]
    listed = [{"cell_type": k, "source": cell.splitlines(True)} for k, cell in zip(kinds, cells, strict=True)]
    return json.dumps({"cells": listed, "metadata": {}, "nbformat": 4})


def paths(output):
    return sorted({line.split(":")[0] for line in output.splitlines()})


def test_finding_is_reported_once_in_its_own_file(check):
    files = {"src/pkg/__init__.py": "", "src/pkg/net.py": MODEL, "pyproject.toml": ""}
    files |= {"tools/a.py": saving("pkg.net"), "tools/b.py": saving("pkg.net")}
    status, output, _ = check(files, "tools")
    assert (status, [line.split()[:2] for line in output.splitlines()]) == (1, [["src/pkg/net.py:7:40:", "eager-only"]])


def test_real_arguments_overrule_the_defaults(check):
    assert check({"net.py": DECORATED})[0] == 1
    assert check({"export.py": saving("net", "deploy=True")}, ".")[0] == 0


def test_fault_behind_an_unreadable_flag_is_a_note(check):
    status, output, errors = check({"net.py": MODEL, "export.py": saving("net", "os.getenv('DEPLOY')")})
    assert (status, output) == (0, "")
    assert errors.startswith("net.py:7: note: eager-only, if a condition that cannot be decided leads here: `tolist`")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (saving("elsewhere"), "export.py:3: note: cannot follow what is"),
        ("import paddle\ndef export(model):\n    paddle.jit.save(model, 'out')\n", "export.py:3: note: cannot follow"),
        (
            MODEL.replace("x if self.deploy else x.tolist()", "self.deploy(x)") + "paddle.jit.save(Net(load()), '')",
            "export.py:7: note: cannot follow `self.deploy`",
        ),
    ],
)
def test_what_cannot_be_followed_is_said(check, text, note):
    status, _, errors = check({"export.py": text})
    assert (status, errors[: len(note)]) == (0, note)
    assert all(words in errors for words in ("--all-forwards", "check-model", "1 place could not be followed"))


def test_imports_in_a_circle_and_a_broken_import(check):
    files = {"a.py": "from b import *\nfrom b import Net\n", "b.py": "from a import *\nfrom a import Net\n"}
    assert "cannot follow" in check(files | {"export.py": saving("a")}, "export.py")[2]
    status, _, errors = check({"a.py": "class Net(:\n"}, "export.py")
    assert (status, errors.split(": ")[:3]) == (2, ["a.py:1", "error", "syntax error"])


def test_guesses_are_told_from_findings_on_an_export(check):
    loss = "class Loss(paddle.nn.Layer):\n    def forward(self, x):\n        return x.grad\n"
    files = {"net.py": MODEL + loss, "export.py": saving("net")}
    status, output, errors = check(files, "--all-forwards", ".")
    assert (status, [line.split()[2] for line in output.splitlines()]) == (1, ["`tolist`", "(guess)"])
    assert "2 findings in 2 files; 1 marked (guess)" in errors
    findings = json.loads(check({}, "--all-forwards", "--format=json", ".")[1])["findings"]
    assert [finding.get("guess") for finding in findings] == [None, True]
    annotations = check({}, "--all-forwards", "--format=github", ".")[1]
    assert [line.split()[0] for line in annotations.splitlines()] == ["::error", "::warning"]


@pytest.mark.parametrize("text", ["x = 1", saving("elsewhere")])
@pytest.mark.parametrize("flags", [[], ["--all-forwards"]])
def test_a_run_that_followed_no_model_says_so(check, text, flags):
    errors = check({"a.py": text}, *flags, "a.py")[2]
    assert "no model was followed, so nothing was checked" in errors
    assert ("--all-forwards" in errors) == (not flags)


def test_importers_count_only_if_they_need_the_file(check):
    files = {"a/net.py": MODEL, "a/pkg/__init__.py": "from net import (\n  Net,\n)", "a/export.py": saving("pkg")}
    files |= {"b/net.py": MODEL, "b/export.py": saving("net"), "b/broken.py": "import net\nif"}
    assert check(files, "a/net.py")[0] == 0
    status, output, errors = check({}, "--with-importers", "a/net.py")
    assert (status, paths(output), errors) == (1, ["a/net.py"], "1 finding in 1 file\n")
    files = {"a/net.py": DECORATED, "a/export.py": saving("net", "deploy=True")}
    assert [check(files, *flags, "a/net.py")[0] for flags in ([], ["--with-importers"])] == [1, 0]


@pytest.mark.parametrize(
    ("script", "start"),
    [
        ("a/export", "#!/usr/bin/env python3\nfrom net import Net"),
        ("export.py", "import importlib\nNet = importlib.import_module('a.net').Net"),
        ("tools/export.py", "import sys\nsys.path.append('a')\nfrom net import Net"),
        ("tools/export.py", "import sys, os\nsys.path.insert(0, os.path.join(HERE, '..', 'a'))\nfrom net import Net"),
        ("tools/export.py", "import sys\nsys.path.append(str(ROOT / 'a'))\nfrom net import Net"),
    ],
)
def test_importers_of_other_forms(check, tmp_path, script, start):
    files = {"a/net.py": MODEL, "NOTES": "import net, then", script: f"{start}\nimport paddle\npaddle.jit.save(Net())"}
    assert check(files, "a/net.py")[0] == 0
    for name in (script, "NOTES"):
        (tmp_path / name).chmod(0o755)
    status, output, errors = check({}, "--with-importers", "a/net.py")
    assert (status, paths(output), errors) == (1, ["a/net.py"], "1 finding in 1 file\n")


def test_settings_that_leave_no_rule_get_a_note(check):
    errors = check({"a.py": FAULTY}, "--select=eager-only", "--ignore=eager-only", "a.py")[2]
    assert errors.startswith("a.py: note: `select` and `ignore` leave no rule on")


@pytest.mark.parametrize(
    "patch",
    [
        "if input():\n    Step.__call__ = lambda self, x: x",
        "import other\nother.Thing.forward = other.Thing.__init__ = other.Thing.__call__ = None",
    ],
)
def test_a_patch_does_not_hide_the_model(check, patch):
    text = f"""\
import paddle
class Step:
    def __call__(self, x):
        return self.finish(x)
    def finish(self, x):
        return x.tolist()
{patch}
class Net(paddle.nn.Layer):
    def forward(self, x):
        return Step()(x)
paddle.jit.save(paddle.jit.to_static(paddle.nn.Sequential(paddle.nn.ReLU(), Net())), "out")
"""
    status, output, errors = check({"a.py": text})
    assert (status, output.split()[0], errors) == (1, "a.py:6:18:", "1 finding in 1 file\n")


def test_a_class_of_an_imported_module_may_take_the_name_of_its_base(check):
    files = {"net.py": MODEL, "wide.py": "from net import Net\nclass Net(Net): ...", "export.py": saving("wide")}
    assert paths(check(files, "export.py")[1]) == ["net.py"]


def test_notebook(check):
    magics = "%matplotlib inline\n!pip install a \\\n  b\nfiles = !ls\nif files:\n    %time 1\nn = (5\n  % 2)\nlen?"
    cells = ["# Title", magics, "%%bash\nls -l |", "%%time\n" + FAULTY.replace("\n", "\r\n")]
    output = check({"a.ipynb": notebook(*cells)}, ".")[1]
    assert [line.split(": ")[0] for line in output.splitlines()] == ["./a.ipynb:cell 4:5:14", "./a.ipynb:cell 4:5:20"]
    assert check({"a.ipynb": "{"})[2].startswith("a.ipynb: error: not a notebook")


@pytest.mark.parametrize(
    "cell",
    [
        "cp a.txt b.txt",
        "env CUDA_VISIBLE_DEVICES=0",
        "paddle.*norm*?",
        "??paddle.ones",
        'text = """(\n!kept\n"""\n!ls',
        "!echo it's (\n!python train.py \\\n  -c 1st.yml\nx = 1",
        "a, b = %sx ls\nd['k'] = !ls",
        "for name in 'ab':\n    !echo {name}",
        "%timeit -n 1 len('')",
        "/print 1",
        ">>> for i in 'ab':\n...     print(i)",
        "\n  x = 1\ny = 2",
    ],
)
def test_valid_ipython_is_passed_over(check, cell):
    status, _, errors = check({"a.ipynb": notebook(cell, FAULTY)})
    assert (status, errors) == (1, "2 findings in 1 file\n")


def test_a_timed_export_counts_and_an_unreadable_cell_costs_itself_alone(check):
    cells = [MODEL, "y = 2\nif y", "net = %time Net()", "%timeit -n 1 -r1 paddle.jit.save(net, 'out')"]
    status, output, errors = check({"a.ipynb": notebook(*cells)})
    assert (status, output.split()[:3]) == (1, ["a.ipynb:cell", "1:7:40:", "eager-only"])
    assert errors.startswith("a.ipynb:cell 2:2: note: this cell is not checked: syntax error")


def test_each_file_takes_the_nearest_settings(check):
    files = {"a/x.py": FAULTY, "b/x.py": FAULTY, "c/x.py": FAULTY, "c/pyproject.toml": "{{ template }}"}
    files |= {"a/pyproject.toml": '[tool.paddle-stubs]\nignore = ["eager-only", "tensor-truth"]'}
    for given in (["a/x.py", "b/x.py", "c/x.py"], ["a", "b", "c"]):
        assert paths(check(files, *given)[1]) == ["b/x.py", "c/x.py"]


def test_a_finding_on_another_drive_keeps_its_whole_path(check, monkeypatch, tmp_path):
    def refuse(*paths):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr(os.path, "relpath", refuse)
    monkeypatch.setattr(os.path, "commonpath", refuse)
    assert paths(check({"net.py": MODEL, "export.py": saving("net")}, "export.py")[1]) == [str(tmp_path / "net.py")]


def test_folder_scan(check, tmp_path):
    left_out = ["build/a.py", "conda/b.py", "p/gen/c.py", "p/d_pb2.py", "p/e.py"]
    files = dict.fromkeys([*left_out, "p/keep_pb2.py", "p/build/__init__.py", "e.py"], FAULTY)
    files |= {
        ".git/HEAD": "",
        "conda/conda-meta/x": "",
        ".gitignore": "gen/\n*_pb2.py\n",
        "p/.gitignore": "!keep*\n/e.py",
    }
    (tmp_path / "link").symlink_to("conda")
    assert paths(check(files, "p")[1]) == ["p/build/__init__.py", "p/keep_pb2.py"]
    (tmp_path / "link").unlink()
    (tmp_path / "link").symlink_to("p")
    _, output, errors = check({}, ".")
    assert paths(output) == ["./e.py", "./p/build/__init__.py", "./p/keep_pb2.py"]
    assert errors.startswith("./link: note: a linked folder is not searched")
    assert paths(check({}, "p/gen", "p/e.py")[1]) == ["p/e.py", "p/gen/c.py"]


@pytest.mark.parametrize(
    ("table", "flags", "codes"),
    [
        ("", ["--select", "tensor-truth"], ["tensor-truth"]),
        ("", ["--ignore=tensor-truth,loop-exit"], ["eager-only"]),
        ("", ["--exclude", "a.*"], []),
        ('select = ["eager-only"]', [], ["eager-only"]),
        ('ignore = ["eager-only"]', [], ["tensor-truth"]),
        ('ignore = ["eager-only"]', ["--select", "eager-only"], ["eager-only"]),
        ('ignore = ["eager-only"]\ncheck-static.ignore = ["tensor-truth"]', [], ["eager-only"]),
        ('exclude = ["/old/"]', [], []),
    ],
)
def test_settings_and_flags(check, table, flags, codes):
    files = {"old/a.py": FAULTY, "pyproject.toml": f"\ufeff[tool.paddle-stubs]\r\n{table}"}
    for path in ("old/a.py", "."):
        status, output, _ = check(files, *flags, path)
        assert (status, [line.split()[1] for line in output.splitlines()]) == (len(codes) > 0, codes)


@pytest.mark.parametrize(
    ("table", "flag", "error"),
    [
        ("exclud = []", "--all-forwards", "unknown key in [tool.paddle-stubs]: `exclud`; did you mean `exclude`?"),
        ('ignore = ["eager"]', "--all-forwards", "pyproject.toml: unknown code in `ignore`: `eager`"),
        ('select = "loop-exit"', "--all-forwards", "`select` must be a list of strings"),
        ("select = [", "--all-forwards", "cannot read"),
        ("", "--select=E501", "unknown code: `E501`; the choices are branch-raises, "),
    ],
)
def test_bad_settings(check, table, flag, error):
    status, output, errors = check({"a.py": FAULTY, "pyproject.toml": f"[tool.paddle-stubs]\n{table}"}, flag, "a.py")
    assert (status, output) == (2, "")
    assert error in errors


def test_github_format(check):
    output = check({"a.py": FAULTY}, "--format=github", "a.py")[1]
    assert output.startswith("::error file=a.py,line=4,col=14,title=eager-only::")
