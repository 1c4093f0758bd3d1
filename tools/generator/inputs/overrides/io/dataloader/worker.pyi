from typing import Any

def get_worker_info() -> WorkerInfo | None: ...

class WorkerInfo:
    dataset: Any  # the worker's copy of the user's dataset
