from collections.abc import Callable, Iterable
from multiprocessing.process import BaseProcess
from typing import Literal

from typing_extensions import TypedDict

from generator.inputs.markers import amend

class _SpawnOptions(TypedDict, total=False):
    start_method: Literal["spawn", "fork", "forkserver"] | None
    gpus: str | None
    xpus: str | None
    ips: str | None
    backend: Literal["auto", "nccl", "gloo", "bkcl", "xccl", "heter", "flagcx"]
    print_config: bool

class MultiprocessContext:
    processes: list[BaseProcess]
    def join(self, timeout: float | None = ...) -> bool: ...

@amend
def spawn(func: Callable[..., object], args: Iterable[object]): ...
