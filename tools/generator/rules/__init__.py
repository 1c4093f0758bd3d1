"""Rules, each of which mends one kind of fault everywhere.

`annotations` runs on each module before its overrides. The rules below run after all overrides, in this order;
each gives the number of places that it changed, and none is an error.
"""

from __future__ import annotations

from collections.abc import Callable

from generator.api import Api
from generator.rules import (
    attributes,
    auto_parallel_configs,
    callable_modules,
    collectives,
    deprecations,
    flags,
    generics,
    graphs,
    inheritance,
    internals,
    keyword_options,
    kinds,
    layer_calls,
    native_out,
    optimizers,
    options,
    spellings,
    switches,
    tensor_methods,
    twins,
)

RULES: tuple[Callable[[Api], int], ...] = (
    twins.type_in_place_twins,
    optimizers.take_any_parameters,
    collectives.give_tasks,
    collectives.declare_expert_groups,
    inheritance.inherit_method_types,
    inheritance.type_stored_parameters,
    inheritance.drop_inherited_attributes,
    attributes.drop_absent_attributes,
    attributes.declare_registered_attributes,
    auto_parallel_configs.declare_config_fields,
    generics.fill_type_arguments,
    graphs.take_new_programs,
    graphs.give_new_operations,
    kinds.follow_kinds,
    deprecations.mark_deprecated,
    flags.follow_flags,
    options.name_options,
    keyword_options.close_keyword_options,
    switches.open_options,
    switches.mark_absent_tensors,
    native_out.add_out,
    spellings.add_torch_spellings,
    switches.name_misspelt_options,
    layer_calls.declare_overloaded_calls,
    layer_calls.declare_wrapper_calls,
    tensor_methods.summarize_native_ops,
    tensor_methods.declare_methods,
    graphs.inherit_tensor_methods,
    callable_modules.declare_callable_modules,
    inheritance.drop_repeated_private_methods,
    internals.shrink_untyped_functions,
    flags.limit_overloads,
)


def apply(api: Api) -> None:
    for rule in RULES:
        if not rule(api):
            api.stale.append(f"the rule {rule.__module__}.{rule.__name__} matches nothing")
        api.observe(api, rule, api.generated())
