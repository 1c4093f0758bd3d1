"""Where the programs give each parameter a value, or leave it at its default."""

from __future__ import annotations

import inspect
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from gates.arguments.declared import Declared
from gates.arguments.running import Callee, Program, paddle

_MOST_WORK = 3_000_000  # elements of the tensors that a program makes: unlike time, that is the same everywhere
_WORK_OF_A_CALL = 2_000
_MOST_SITES = 3


@dataclass(frozen=True, order=True)
class Site:
    function: str
    parameter: str
    program: str
    call: int  # its number in the program
    given: str  # the class of the argument; empty if it is left out


def argument(callee: Callee, args: tuple[Any, ...], kwargs: dict[str, Any], name: str) -> tuple[Any, int | None]:
    """A parameter's value in a call, and its position if it is given by one."""
    parameters = _parameters(callee)
    if name not in parameters:
        return kwargs[name], None
    position = list(parameters).index(name)
    if parameters[name].kind < inspect.Parameter.VAR_POSITIONAL and position < len(args):
        return args[position], position
    return kwargs.get(name, parameters[name].default), None


def _parameters(callee: Callee) -> dict[str, inspect.Parameter]:
    if inspect.isclass(callee):  # the signature of the class itself may be that of its metaclass
        return dict(list(inspect.signature(callee.__init__).parameters.items())[1:])
    return dict(inspect.signature(callee).parameters)


def _stub_name(callee: Callee, declared: Declared) -> str | None:
    function = callee.__init__ if inspect.isclass(callee) else getattr(callee, "__func__", callee)
    if not inspect.isfunction(function) or not str(function.__module__).startswith("paddle"):
        return None
    name = f"{function.__module__}.{function.__qualname__}"
    bare = function.__name__.removeprefix("_")  # a C++ op is wrapped under a private name
    if name in declared.functions:
        return name
    if function in (getattr(paddle(), bare, None), getattr(paddle().nn.functional, bare, None)):
        return declared.ops.get(bare)
    if function is getattr(paddle().Tensor, bare, None):
        own = f"paddle.tensor.tensor.TensorBase.{bare}"
        return own if own in declared.functions else declared.ops.get(bare)
    return None


def record(name: str, source: str, declared: Declared) -> tuple[int, list[Site]]:
    """How much work a program is, and its sites. It has none unless it runs to its end."""
    sites: dict[int, list[Site]] = {}
    uncalled: set[int] = set()  # constructors of layers, whose arguments prove nothing until the layer is called
    work = 0

    def replace(number: int, callee: Callee) -> Callee:
        function = _stub_name(callee, declared)
        if function is None or number in sites:
            return callee

        def noting(*args: Any, **kwargs: Any) -> Any:
            result = callee(*args, **kwargs)
            sites[number] = []
            real = _parameters(callee)
            takes_any = any(parameter.kind == parameter.VAR_KEYWORD for parameter in real.values())
            for parameter in sorted(declared.functions[function].keys() & {*real, *(kwargs if takes_any else ())}):
                value, position = argument(callee, args, kwargs, parameter)
                given = type(value).__name__ if position is not None or parameter in kwargs else ""
                sites[number].append(Site(function, parameter, name, number, given))
            layer = paddle().nn.Layer
            if inspect.isclass(callee) and isinstance(result, layer) and type(result).forward is not layer.forward:
                uncalled.add(number)
                result.register_forward_pre_hook(lambda *_: uncalled.discard(number))
            return result

        return noting

    def watch(result: Any) -> None:
        nonlocal work
        work += _WORK_OF_A_CALL + (abs(math.prod(result.shape)) if isinstance(result, paddle().Tensor) else 0)

    try:
        Program(source).run(replace, watch)
    except (Exception, SystemExit):
        return 0, []
    return work, [site for number, found in sites.items() if number not in uncalled for site in found]


def rank(recorded: Iterable[tuple[int, list[Site]]]) -> Iterator[tuple[list[Site], list[Site]]]:
    """For each parameter, the cheapest call with each class of argument, and a few more to confirm a refusal."""
    candidates: dict[tuple[str, str], list[tuple[bool, int, Site]]] = defaultdict(list)
    for work, sites in recorded:
        for site in sites if work <= _MOST_WORK else ():
            candidates[site.function, site.parameter].append((not site.given, work, site))
    for found in candidates.values():
        ranked = [site for *_, site in sorted(found)]
        distinct: dict[str, Site] = {}
        for site in ranked:
            distinct.setdefault(site.given, site)
        first = list(distinct.values())[:_MOST_SITES]
        yield first, [site for site in ranked if site not in first][:_MOST_SITES]
