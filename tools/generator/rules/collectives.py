"""A collective gives a task to wait for. It gives None only in a static graph, where nobody waits."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import NONE, Name, members
from generator.model import Class

_TOPOLOGY = "paddle.distributed.fleet.base.topology"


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


def declare_expert_groups(api: Api) -> int:
    """Fleet gives a subclass when `ep_degree` is above 1, which no call shows. Its getters pass on the base too."""
    base, expert = (api.find(Name(_TOPOLOGY, f"{prefix}HybridCommunicateGroup")) for prefix in ("", "EP"))
    if not (isinstance(base, Class) and isinstance(expert, Class)):
        return 0
    getters = [name for name in expert.members if name.startswith("get_") and name not in base.members]
    base.members |= {name: expert.members.pop(name) for name in getters}
    return len(getters)
