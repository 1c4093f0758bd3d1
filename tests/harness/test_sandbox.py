import functools
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harness import sandbox, worker
from harness.sandbox import Lost


def run_all(*jobs, **limits):
    """Fork from a fresh process, since pytest's may have threads and children of its own."""
    return worker.call(sandbox.run_all, jobs, **limits)


def program(source):
    return functools.partial(exec, source, {})


def test_each_job_has_a_folder_of_its_own_that_is_removed():
    first, second = run_all(os.getcwd, os.getcwd)
    assert first != second
    assert not Path(first).exists()


def test_a_crash_or_an_endless_job_does_not_stop_the_others():
    results = run_all(os.abort, program("while True: pass"), functools.partial(abs, -3), cpu_seconds=1)
    assert results == [Lost.CRASHED, Lost.TIMED_OUT, 3]


def test_a_job_that_waits_is_ended_by_the_clock():
    assert run_all(functools.partial(time.sleep, 100), clock_seconds=1) == [Lost.TIMED_OUT]


GREEDY = "import time; held = b'x' * (80 << 20); time.sleep(30)"


def test_a_job_that_takes_too_much_memory_is_ended_and_reported(capsys):
    by_a_child = f"import os\nif os.fork(): os.wait()\nelse: exec({GREEDY!r})"
    modest = program("import time; held = b'x' * (10 << 20); time.sleep(0.3)")
    results = run_all(program(GREEDY), program(by_a_child), modest, os.abort, megabytes=40)
    assert results == [Lost.OUT_OF_MEMORY, Lost.OUT_OF_MEMORY, None, Lost.CRASHED]
    assert capsys.readouterr().err == "sandbox: 3 of 4 jobs were lost: 1 crashed, 2 out of memory\n"


def test_a_job_that_the_system_kills_is_no_crash():
    assert run_all(program("import os; os.kill(os.getpid(), 9)")) == [Lost.OUT_OF_MEMORY]


def test_a_job_cannot_connect():
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = program(f"import socket; socket.socket().connect({server.getsockname()})")
        assert run_all(connect) == [Lost.CRASHED]
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_job_cannot_start_a_program(tmp_path):
    start = functools.partial(subprocess.call, [sys.executable, "-c", f"open({str(tmp_path / 'made')!r}, 'w')"])
    assert run_all(start) == [Lost.CRASHED]
    assert not (tmp_path / "made").exists()


def test_a_failure_of_the_worker_names_its_cause():
    with pytest.raises(worker.WorkerError, match="invalid literal"):
        worker.call(int, "one")
