"""A collective gives a task to wait for. It gives None only in a static graph, where nobody waits."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import NONE, members


def give_tasks(api: Api) -> int:
    task = api.names.locate("paddle.base.core", "task")
    changed = 0
    for name, function in api.functions():
        if name.module.startswith("paddle.distributed.communication.") and not name.path.startswith("_"):
            before = function.signatures
            function.signatures = [
                replace(s, result=task) if set(members(s.result)) == {task, NONE} else s for s in before
            ]
            changed += function.signatures != before
    return changed
