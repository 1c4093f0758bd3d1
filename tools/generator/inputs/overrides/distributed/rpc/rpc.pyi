from typing import NamedTuple

class WorkerInfo(NamedTuple):
    name: str
    rank: int
    ip: str
    port: int
