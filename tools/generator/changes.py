"""What another release of Paddle changes, against the committed stubs."""

from __future__ import annotations

import ast
import inspect
from collections import defaultdict
from collections.abc import Iterator, Mapping

from generator.api import Api
from generator.emit.output import Files
from generator.model import Class, Declaration, Function, Kind, Module, Property
from generator.read.pruning import GPU_ONLY
from generator.read.sources import bound_names, module_of, parameter_nodes
from generator.read.syntax import CHECK_ONLY
from paddle_stubs.facts import STAND_INS

_DESCRIBES = {"Tensor": ("paddle", "Tensor"), **{name: real for (_, name), real in STAND_INS.items()}}


def report(api: Api, committed: Files, generated: Files) -> str:
    old, new = _public_names(committed), _public_names(generated)
    changed = [name for name in sorted(old.keys() & new.keys()) if old[name] != new[name]]
    sections = {
        "Added": sorted(new.keys() - old.keys()),
        "Removed": sorted(old.keys() - new.keys()),
        "Changed": [f"{name}: {_difference(old[name], new[name])}" for name in changed],
        "Overrides, tables and rules that no longer match": api.problems,
        "Hand-written members that no longer match": list(_stale_members(api)),
    }
    lines = [f"Paddle {api.names.runtime.version} against the committed stubs"]
    lines += [f"  {title}: {len(entries)}" for title, entries in sections.items()]
    for title, entries in sections.items():
        lines += ["", f"{title}:", *(f"  {entry}" for entry in entries)] if entries else []
    return "\n".join(lines)


def _difference(old: list[str], new: list[str]) -> str:
    parts = [*(f"-{part}" for part in old if part not in new), *(f"+{part}" for part in new if part not in old)]
    return ", ".join(dict.fromkeys(parts)) or "other overloads, or another order"


def _public_names(files: Files) -> dict[str, list[str]]:
    """Each public definition and each entry of an `__all__`, with the parts of its declaration."""
    found: dict[str, list[str]] = defaultdict(list)

    def read(prefix: str, body: list[ast.stmt]) -> None:
        for node in body:
            for name in bound_names(node):
                if name == "__all__" and isinstance(node, ast.Assign):
                    found.update({f"{prefix}.{exported}": [] for exported in ast.literal_eval(node.value)})
                elif not name.startswith("_") or name == "__init__":
                    found[f"{prefix}.{name}"].extend(_parts(node))
                    read(f"{prefix}.{name}", node.body if isinstance(node, ast.ClassDef) else [])

    for path, text in files.items():
        if path.name != "_callable_modules.pyi":  # it only repeats two modules
            read(module_of(path.parents[-1], path), ast.parse(text).body)
    return found


def _parts(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef(args=args, returns=ast.expr() as result):
            stated = parameter_nodes(args)
            texts = (ast.unparse(p) + (f" = {ast.unparse(default)}" if default else "") for p, _, default in stated)
            return [*texts, f"returns {ast.unparse(result)}"]
        case ast.ClassDef():
            return [f"base {ast.unparse(base)}" for base in node.bases]
    return [ast.unparse(node)]


def _stale_members(api: Api) -> Iterator[str]:
    runtime = api.names.runtime
    for module in sorted(api.modules.values(), key=lambda module: module.name):
        if module.is_hand_written:
            # A private stub holds names of its package.
            namespace = runtime.namespace(module.name) or runtime.namespace(module.name.rpartition(".")[0])
            described = {name: runtime.namespace(home).get(cls) for name, (home, cls) in _DESCRIBES.items()}
            yield from _compare(module.name, module, {**described, **namespace})


def _compare(prefix: str, owner: Module | Class, namespace: Mapping[str, object]) -> Iterator[str]:
    for name, member in owner.members.items():
        if name.startswith("_") or not _exists_at_run_time(member):
            continue
        value = namespace.get(name)
        if name not in namespace:
            yield f"{prefix}.{name} is gone"
        elif isinstance(member, Class) and not name.startswith(("CUDA", "XPU")):  # empty in a build for CPUs
            yield from _compare(
                f"{prefix}.{name}", member, {n: inspect.getattr_static(value, n, None) for n in dir(value)}
            )
        elif isinstance(member, Function) and inspect.isfunction(value):
            real = list(inspect.signature(value).parameters.values())[member.has_receiver :]
            stated = {p.name for s in member.signatures for p in s.parameters[member.has_receiver :]}
            own = {p.name for p in member.signatures[0].parameters[member.has_receiver :] if p.kind == Kind.POSITIONAL}
            names = {p.name for p in real}
            if all(p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD) for p in real) and (names - stated or own - names):
                yield f"{prefix}.{name} takes ({', '.join(p.name for p in real)})"


def _exists_at_run_time(member: Declaration) -> bool:
    if isinstance(member, Class):
        return member.name in _DESCRIBES or CHECK_ONLY not in member.modifiers
    if isinstance(member, Function):
        return member.signatures[0].comment != GPU_ONLY
    return isinstance(member, Property) and member.comment != GPU_ONLY
