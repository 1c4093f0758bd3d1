"""Each parameter takes the NumPy numbers, tensors, paths and options that run there, by the table of verdicts."""

from __future__ import annotations

import ast
import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from generator import verdicts as forms
from generator.api import Api
from generator.expressions import LITERAL, Constant, Name, Type, arguments, literal_values, union
from generator.model import Class, Function, Parameter, Signature, Variable
from generator.rules.unions import Unions
from generator.verdicts import Entry, Verdict, Verdicts

# Users override these, and a parameter that they annotate as `int` must not be narrower than ours.
_HOOKS = re.compile(r"forward|backward|step|update|set_epoch|on_\w+|__(?!init__)\w+__")
_NUMPY_FORMS = [wrap(form) for form in (forms.INTEGER, forms.FLOATING) for wrap in (str, forms.items)]
_TYPE_TESTS = ("isinstance", "type", "check_type")


def follow_verdicts(api: Api) -> int:
    table = forms.read()
    widths, fixed = _Widths(api, table), _overridden(api)
    changed = 0
    for name, function in api.functions():
        is_private = function.name.startswith("_") and function.name != "__init__"
        if not is_private and name not in fixed and not ("." in name.path and _HOOKS.fullmatch(function.name)):
            before = function.signatures
            function.signatures = [widths.signature(name, function, signature) for signature in before]
            changed += function.signatures != before
    known = {str(name) for name, _ in api.functions()}
    written = tuple(f"{module.name}." for module in api.modules.values() if module.is_hand_written)
    api.stale += [f"{forms.TABLE}: no function {n}" for n in table if n not in known and not n.startswith(written)]
    return changed


def _overridden(api: Api) -> set[Name]:
    """The methods that Paddle's own subclasses override, as a user's will."""
    return {
        Name(base.module, f"{base.path}.{member}")
        for _, cls in api.classes()
        for base, _ in api.ancestors(cls)
        for member in cls.members
        if member != "__init__"
    }


class _Widths:
    def __init__(self, api: Api, table: dict[str, Entry]) -> None:
        self._api, self._table, self._unions = api, table, Unions(api)
        self._votes = Counter(
            (parameter, form, verdict)
            for entry in table.values()
            for parameter, verdicts in entry.parameters.items()
            for form, verdict in verdicts.items()
        )

    def signature(self, name: Name, function: Function, signature: Signature) -> Signature:
        def widened(parameter: Parameter) -> Parameter:
            if parameter.type is None:
                return parameter
            verdicts = self._measured(name, parameter.name)
            if function.runtime.parameter(parameter.name):  # or else the code sorts `*args` by their types
                verdicts = self._presumed(name, parameter.name, parameter.type) | verdicts
            for form in self._choosing(function, signature, parameter):
                verdicts.pop(form, None)
            self._mend_keyword_options(parameter.type)
            type_ = self._unions.mend(parameter.type, verdicts)
            return replace(parameter, type=self._with_other_case(name, parameter.name, type_, verdicts))

        return signature.map(widened)

    def _choosing(self, function: Function, signature: Signature, parameter: Parameter) -> Iterator[str]:
        """The forms that choose another overload when they are given in this place."""
        position = signature.parameters.index(parameter)
        for other in function.signatures:
            for place, rival in enumerate(other.parameters):
                if rival.type != parameter.type and rival.name == parameter.name:
                    yield from (forms.LIST, forms.TUPLE)
                is_rival = rival.type != parameter.type and (place == position or rival.name == parameter.name)
                if is_rival and self._unions.takes_tensor(rival.type):
                    yield forms.TENSOR

    def _measured(self, name: Name, parameter: str) -> Verdicts:
        """Where no call reaches, an in-place twin takes what its op takes, and an inherited constructor its base's."""
        model = str(name).removesuffix("_")
        if name.path.endswith(".__init__"):
            cls = self._api.names.runtime.namespace(name.module).get(name.path.removesuffix(".__init__"))
            real = inspect.getattr_static(cls, "__init__")
            model = f"{getattr(real, '__module__', '')}.{getattr(real, '__qualname__', '')}"
        own, plain = (self._table.get(key, Entry()).parameters for key in (str(name), model))
        runs = {form: verdict for form, verdict in plain.get(parameter, {}).items() if verdict == Verdict.RUNS}
        return runs | own.get(parameter, {})

    def _presumed(self, name: Name, parameter: str, type_: Type) -> Verdicts:
        """For want of a call: NumPy's numbers and paths run, unless the source looks at the type."""
        likely = self._likely(parameter)
        if not self._unions.is_one_number(type_):
            likely = {form: verdict for form, verdict in likely.items() if form not in (forms.INTEGER, forms.FLOATING)}
        if self._unions.mend(type_, likely) == type_:
            return {}
        subjects = _used_as_text if forms.names_a_path(parameter) else _type_tested
        return {} if self._does(name, parameter, subjects) else likely

    def _likely(self, parameter: str) -> Verdicts:
        """The forms that run for most of the measured parameters of that name, if there are any."""
        return {
            form: Verdict.RUNS
            for form in [*_NUMPY_FORMS, *[forms.PATH] * forms.names_a_path(parameter)]
            if self._votes[parameter, form, Verdict.RUNS] >= self._votes[parameter, form, Verdict.RAISES]
        }

    def _does(self, name: Name, parameter: str, subjects: Callable[[ast.AST], list[ast.expr]]) -> bool:
        """Whether Paddle's source has the parameter among the `subjects` of any node."""
        source = self._api.names.source(name.module)
        definitions = source.bindings.get(name.path.partition(".")[0], []) if source else []
        nodes = [node for node in definitions if isinstance(node, ast.AST)]
        if "." in name.path and not name.path.endswith(".__init__"):  # what a constructor stores, any method may use
            method = name.path.rpartition(".")[2]
            nodes = [n for cls in nodes for n in ast.walk(cls) if isinstance(n, ast.FunctionDef) and n.name == method]
        return any(
            re.fullmatch(rf"(self\._*)?{parameter}", ast.unparse(subject))
            for definition in nodes
            for node in ast.walk(definition)
            for subject in subjects(node)
        )

    def _mend_keyword_options(self, type_: Type) -> None:
        """The fields of `**kwargs: Unpack[...]` are parameters too."""
        for options in arguments(type_) if isinstance(type_, Name) and type_.path == "Unpack" else ():
            found = self._api.find(options) if isinstance(options, Name) else None
            for field in found.members.values() if isinstance(found, Class) else ():
                if isinstance(field, Variable) and isinstance(field.type, Name) and field.type.path == "NotRequired":
                    field.type = field.type[self._unions.mend(field.type.args[0], self._likely(field.name))]

    def _with_other_case(self, name: Name, parameter: str, type_: Type, verdicts: Verdicts) -> Type:
        """Code that folds the case of one option folds that of all, though a call may reach only some of them."""
        declared = [value for value in literal_values(self._api.expanded(type_)) if forms.is_option(value)]
        runs = {form for form, verdict in verdicts.items() if forms.is_option(form) and verdict == Verdict.RUNS}
        if runs:
            cases = [case for case in (str.lower, str.upper) if any(case(o) in runs - {*declared} for o in declared)]
        else:
            cases = [str.upper] if declared and self._does(name, parameter, _lowered) else []
        added = [Constant(case(option)) for case in cases for option in declared if case(option) not in declared]
        return union(type_, LITERAL[tuple(added)]) if added else type_


def _type_tested(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Call(ast.Name(test), [subject, *_]) if test in _TYPE_TESTS:
            return [subject]
    return []


def _used_as_text(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp(left, ast.Add(), right):
            return [left, right]
        case ast.Call(ast.Attribute(subject)) | ast.Subscript(subject):
            return [subject]
    return _type_tested(node)


def _lowered(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Call(ast.Attribute(subject, "lower")):
            return [subject]
    return []
