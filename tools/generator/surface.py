"""Which modules get a stub: the public ones, and whatever their stubs refer to.

A stub that imported an unstubbed module would pull all of Paddle's sources into every mypy run.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.api import Api
from generator.expressions import INCOMPLETE, Name, Type, rewrite
from generator.model import Module, Reexport, TypeVariable, Variable, change_types, referenced_names
from generator.read.names import Names, is_paddle
from generator.read.reader import read_folder, read_module, read_stub
from generator.read.sources import Import, module_of
from generator.rules import overrides
from generator.rules.annotations import AnnotationRules
from harness.public_names import public_modules

# Modules that people use although their `__all__` is empty or missing.
ALSO_PUBLIC = (
    "paddle.common_ops_import",
    "paddle.device.cuda.graphs",
    "paddle.distributed.auto_parallel.moe_utils",
    "paddle.distributed.fleet.meta_parallel",
    "paddle.distributed.fleet.meta_parallel.parallel_layers.mp_layers",
    "paddle.distributed.fleet.meta_parallel.parallel_layers.random",
    "paddle.distributed.fleet.meta_parallel.sharding.group_sharded_optimizer_stage2",
    "paddle.distributed.fleet.meta_parallel.sharding.group_sharded_stage2",
    "paddle.distributed.fleet.meta_parallel.sharding.group_sharded_stage3",
    "paddle.distributed.fleet.meta_parallel.sharding.group_sharded_utils",
    "paddle.distributed.fleet.recompute",
    "paddle.incubate.passes.ir",
    "paddle.nn.init",
    "paddle.nn.modules.container",
    "paddle.nn.modules.module",
    "paddle.nn.parameter",
    "paddle.pir",
    "paddle.tensor",
)
# Left to Paddle's own sources, with their submodules. Every mypy run would load their stubs, and few programs use them.
_INTERNALS = (
    r"_pir_ops|_typing\.libs|utils\.gast|.*\.proto",  # built at run time
    r"jit\.sot|jit\.dy2static\.(convert_\w+|transformers|\w*partial_program|ast_utils|function_spec)",
    r"decomposition\.(rules|recompute)|base\.(incubate|trainer_desc)",
    r"distributed\.passes\.(?!pass_base)\w+",
    r"distributed\.fleet\.(runtime\.(?!runtime_base)\w+|meta_optimizers\.(?!dygraph_optimizer)\w+)",
    r"distributed\.auto_parallel\.static\.(cluster|dist_context|dist_loader|process_group|reshard_funcs|utils)",
)
NEVER_STUBBED = re.compile(rf"paddle\.({'|'.join(_INTERNALS)})(\.|$)")


def collect(api: Api) -> None:
    """Read each module that needs a stub, mend its annotations by rule, and apply its overrides."""
    names, rules = api.names, AnnotationRules()
    public = sorted({*public_modules(names.runtime.root), *ALSO_PUBLIC})
    stated = [module_of(root, file) for root in (names.stubs, names.overrides) for file in root.rglob("*.pyi")]
    pending = [*public, *sorted(name for name in stated if names.hand_written(name) or names.override(name))]
    seen: set[str] = set()
    while pending:
        name = pending.pop()
        if name in seen or not is_paddle(name) or NEVER_STUBBED.match(name):
            continue
        seen.add(name)
        if stub := names.hand_written(name):
            api.modules[name] = read_stub(names, stub)
            imports = [b for bindings in stub.bindings.values() for b in bindings if isinstance(b, Import)]
            pending += [
                *stub.stars,
                *(i.module for i in imports),
                *(f"{i.module}.{i.name}" for i in imports if _is_module(names, i)),
            ]
        elif (source := names.source(name)) and names.runtime.namespace(name):
            module = api.modules[name] = read_module(names, source)
            api.observe(api, read_module, [module])
            rules.apply(module)
            api.observe(api, AnnotationRules.apply, [module])
            api.stale += overrides.apply(names, module, names.override(name))
            api.problems += overrides.apply(names, module, names.differences(name))
            api.observe(api, overrides.apply, [module])
            pending += sorted(set(_needed(names, module, is_public=name in public)))
        elif name in names.runtime.loaded_by_paddle and "__path__" in names.runtime.namespace(name):
            api.modules[name] = read_folder(names, name)
        elif override := names.override(name):
            misfits = api.problems if names.differences(name) else api.stale if override.definitions() else []
            misfits.append(f"{override.path}: Paddle has no importable module {name}")
        pending.append(name.rpartition(".")[0])
    api.stale += rules.problems()
    _close(api)
    api.observe(api, _close, api.generated())
    api.stale += overrides.unused_helpers(api)


def _is_module(names: Names, imported: Import) -> bool:
    return names.locate(imported.module, imported.name) == Name(f"{imported.module}.{imported.name}")


def _needed(names: Names, module: Module, *, is_public: bool) -> Iterator[str]:
    yield from (name.module for name in referenced_names(module))
    source, override = names.source(module.name), names.override(module.name)
    for name, member in module.members.items():
        if isinstance(member, Reexport):
            is_stated = bool(member.target.path) or bool(source and name in source.bindings)
            is_offered = module.is_package or name in (module.exported or ()) or (is_public and not module.exported)
            if (is_stated and is_offered) or (override and name in override.bindings):
                yield member.target.module


def _close(api: Api) -> None:
    """Cut the references that lead out of the stubs. A module without a stub stays as an attribute of unknown type."""

    def is_outside(name: Name) -> bool:
        return is_paddle(name.module) and name.module not in api.modules

    def inside_only(type_: Type) -> Type:
        if not isinstance(type_, Name) or not is_paddle(type_.module):
            return type_
        if isinstance(api.find(Name(type_.module, type_.path.partition(".")[0])), TypeVariable):
            return type_  # also `P.args` and `P.kwargs`
        return INCOMPLETE if isinstance(api.find(type_), Variable | None) else type_

    for _, owner, declaration in api.declarations():
        if isinstance(declaration, Reexport) and is_outside(declaration.target):
            owner.members[declaration.name] = Variable(declaration.name)
    for _, _, declaration in api.declarations():
        change_types(declaration, lambda type_: rewrite(type_, inside_only))
