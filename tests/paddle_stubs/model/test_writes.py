"""Each way to change a file, in a process that has the diversion on. None of this needs Paddle."""

import ctypes
import json
import os
import subprocess
import sys

import pytest

from harness.environments import ROOT

START = """\
import ctypes, io, json, logging, os, pathlib, posix, shutil, sqlite3, subprocess, sys, tempfile, zipfile
import numpy as np
from paddle_stubs.model import landlock, writes
if sys.argv[2] == "without the kernel":
    landlock.allow_writes_only_in = lambda folders: None
told, results, Path = [], {}, pathlib.Path
writes.Diversion(sys.argv[1], told.append).start()
for line in json.load(sys.stdin):
    *steps, last = line.split("; ")
    try:
        exec("\\n".join(steps))
        results[line] = eval(last)
    except OSError as error:
        results[line] = type(error).__name__
print(json.dumps([results, told]))
"""
DIVERTED = {
    "open('a.txt', 'w').write('new'); open('a.txt').read()": "new",
    "open('b.txt', mode='a').write('er'); Path('b.txt').read_text()": "older",
    "Path('link').write_text('through'); Path('c.txt').read_text()": "through",
    "os.write(os.open('d.txt', os.O_WRONLY), b'b'); open('d.txt').read()": "bld",
    "os.makedirs('out/deep'); Path('out/deep/x').touch(); os.listdir('out/deep')": ["x"],
    "os.makedirs('data', exist_ok=True); os.listdir('data')": ["e.txt"],
    "os.mkdir('data')": "FileExistsError",
    "np.save('array', np.ones(2)); np.load('array.npy').tolist()": [1, 1],
    "np.ones(3, 'uint8').tofile('raw'); os.path.getsize('raw')": 3,
    "Path('part').write_text('whole'); os.replace('part', 'f.txt'); open('f.txt').read()": "whole",
    "shutil.move('g.txt', 'moved'); open('moved').read()": "old",
    "shutil.copy('h.txt', 'copy'); shutil.copy2('h.txt', 'data'); open('data/h.txt').read()": "old",
    "shutil.copytree('data', 'tree'); os.path.isdir('tree')": True,
    "os.remove('h.txt'); shutil.rmtree('data'); shutil.rmtree('out'); os.path.exists('out')": False,
    "os.remove('absent')": "FileNotFoundError",
    "os.chmod('h.txt', 0o600); os.utime('h.txt', (0, 0)); os.truncate('h.txt', 1); open('h.txt').read()": "o",
    "os.link('i.txt', 'hard'); open('hard', 'w').write('new')": 3,
    "logging.FileHandler('train.log').close(); os.path.exists('train.log')": True,
    "zipfile.ZipFile('z.zip', 'w').close(); zipfile.is_zipfile('z.zip')": True,
    "open(os.devnull, 'w').write('x')": 1,
    "folder = tempfile.TemporaryDirectory(); Path(folder.name, 'x').touch(); folder.cleanup()": None,
    "file = tempfile.NamedTemporaryFile(dir='.', delete=False); os.replace(file.name, 'f.txt')": None,
    "io.FileIO('i.txt', 'w')": "PermissionError",
    "posix.remove('i.txt')": "PermissionError",
    "sqlite3.connect('new.db')": "PermissionError",
}
NATIVE = {
    "ctypes.CDLL(None).creat(b'i.txt', 0o600)": -1,
    "subprocess.run('rm i.txt || echo x > new', shell=True, capture_output=True).returncode != 0": True,
}


def has_landlock():
    return sys.platform == "linux" and ctypes.CDLL(None).syscall(444, None, ctypes.c_long(0), ctypes.c_long(1)) >= 3


@pytest.mark.parametrize("how", ["without the kernel", "with the kernel"])
def test_the_code_sees_what_it_wrote_and_the_users_files_stay(tmp_path, how):
    project, scratch = tmp_path / "project", tmp_path / "scratch"
    (project / "data").mkdir(parents=True)
    scratch.mkdir()
    for name in (*"abcd", "data/e", *"fghi"):
        (project / f"{name}.txt").write_text("old")
    (project / "link").symlink_to("c.txt")

    def files():
        stats = {path: path.lstat() for path in project.rglob("*")}
        return {path: (path.is_dir() or path.read_bytes(), of.st_mode, of.st_mtime_ns) for path, of in stats.items()}

    before, wanted = files(), DIVERTED | (NATIVE if how == "with the kernel" and has_landlock() else {})
    done = subprocess.run(
        [sys.executable, "-B", "-c", START, scratch, how],
        input=json.dumps(list(wanted)),
        cwd=project,
        env={**os.environ, "PYTHONPATH": str(ROOT / "tools"), "TMPDIR": str(scratch)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    results, told = json.loads(done.stdout)
    assert results == wanted
    assert files() == before
    assert str(project.resolve() / "a.txt") in told
