"""Calls that read and write files."""

import pathlib

import paddle
import paddle.distributed as dist
from paddle.distributed.fleet.utils import LocalFS


def tensors() -> None:
    paddle.save(paddle.ones([2]), "saved.pdparams")
    paddle.load("saved.pdparams")


def exported() -> None:
    paddle.jit.save(paddle.nn.ReLU(), "exported", [paddle.static.InputSpec([2])])
    paddle.jit.load("exported")


def checkpoint() -> None:
    dist.save_state_dict({"weight": paddle.ones([2])}, "checkpoint")
    dist.load_state_dict({"weight": paddle.ones([2])}, "checkpoint")


def local_files() -> None:
    files = LocalFS()
    pathlib.Path("first").touch()
    files.is_file("first"), files.is_dir("first"), files.is_exist("first")
    files.mkdirs("folder")
    files.ls_dir("folder"), files.list_dirs("folder")
    files.rename("first", "second")
    files.mv("second", "third")
    files.touch("third")
    files.delete("third")


def local_hub() -> None:
    pathlib.Path("hub").mkdir()
    pathlib.Path("hub/hubconf.py").write_text("def net():\n    'A net.'\n")
    folder = str(pathlib.Path("hub").resolve())  # importers remember a relative path from the run before
    paddle.hub.list(folder, source="local")
    paddle.hub.help(folder, "net", source="local")
    paddle.hub.load(folder, "net", source="local")


def traces() -> None:
    schedule = paddle.profiler.make_scheduler(closed=0, ready=0, record=1, repeat=1)
    with paddle.profiler.Profiler(scheduler=schedule, on_trace_ready=paddle.profiler.export_chrome_tracing("a")) as run:
        run.step(2)


def trace_files() -> None:
    with paddle.profiler.Profiler(on_trace_ready=paddle.profiler.export_protobuf("b")) as run:
        paddle.ones([2])
    run.export("trace.pb", "pb")
    run.summary(time_unit="ms")
    paddle.profiler.load_profiler_result("trace.pb")


def bytes_of_programs() -> None:
    paddle.static.save_to_file("program", b"content")
    paddle.static.load_from_file("program")
