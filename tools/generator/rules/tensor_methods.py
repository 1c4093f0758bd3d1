"""Tensor's op methods, made from the functions that they are, and the summaries that editors show for them."""

from __future__ import annotations

import inspect
import tomllib
from dataclasses import replace
from functools import cache

from generator.api import Api
from generator.expressions import Name, unguarded
from generator.inputs import INPUTS
from generator.model import Class, Function, Kind, Module, Parameter, Signature
from generator.read.syntax import CHECK_ONLY

OPS = Name("paddle.tensor._ops", "TensorOps")
_TENSOR_BASE = Name("paddle.tensor.tensor", "TensorBase")
_SUMMARIES = INPUTS / "summaries.toml"


def _summary(name: str, summaries: dict[str, str]) -> str:
    plain = name.removesuffix("_")
    return summaries.get(name) or (f"{summaries[plain]} In place." if plain in summaries else "")


@cache
def _summaries() -> dict[str, str]:
    return tomllib.loads(_SUMMARIES.read_text(encoding="utf-8"))


def summarize_native_ops(api: Api) -> int:
    """Other functions need none: editors find their docstrings in Paddle's source."""
    summaries = _summaries()
    native = [function for _, function in api.functions() if function.is_native]
    for function in native:
        function.summary = _summary(function.name, summaries)
    return len(native)


def declare_methods(api: Api) -> int:
    summaries = _summaries()
    tensor = api.names.runtime.namespace("paddle")["Tensor"]
    base = api.find(_TENSOR_BASE)
    assert isinstance(base, Class)
    protocol = Class(OPS.path, [Name("typing", "Protocol")], modifiers=[CHECK_ONLY])
    for name, value in sorted(vars(tensor).items()):
        if name.startswith("_") or name in base.members:
            continue
        function = _function_behind(api, name, value)
        if function is None:
            api.problems.append(f"Tensor.{name} is no op, and {_TENSOR_BASE} does not declare it")
            continue
        summary = _summary(name, summaries)
        if not summary:
            api.problems.append(f"{_SUMMARIES}: no summary of Tensor.{name}")
        signatures = list(dict.fromkeys(filter(None, map(_bound, function.signatures))))
        method = Function(name, signatures, function.runtime, has_receiver=True, summary=summary)
        # For each list of completions, pyright evaluates every method whose last `def` has a decorator.
        protocol.members[name] = replace(method, has_implementation=len(signatures) > 1)
    api.modules[OPS.module] = Module(OPS.module, is_package=False, members={protocol.name: protocol})
    known = {*vars(tensor), *api.names.native.definitions}
    api.stale += [f"{_SUMMARIES}: Paddle has no op {name}" for name in summaries if name not in known]
    return len(protocol.members)


def _function_behind(api: Api, name: str, value: object) -> Function | None:
    runtime, native = api.names.runtime, api.names.native
    if not inspect.isfunction(value):
        return None
    places = [("paddle.tensor", name), (value.__module__, value.__name__), (value.__module__, name)]
    for module, own_name in places:
        found = runtime.namespace(module).get(own_name)
        if found is value or (native.name_of(value) and native.name_of(found) == native.name_of(value)):
            function = api.find(api.names.locate(module, own_name))
            return function if isinstance(function, Function) else None
    return None


def _bound(signature: Signature) -> Signature | None:
    """The signature with its first parameter as `self`; None if that one cannot be given by position."""
    first, *rest = signature.parameters
    if first.kind > Kind.VAR_POSITIONAL:
        return None
    parameters = signature.parameters if first.is_variadic else rest
    return replace(
        signature,
        parameters=(Parameter("self", min(first.kind, Kind.POSITIONAL)), *parameters),
        result=unguarded(signature.result),
        comment="",
    )
