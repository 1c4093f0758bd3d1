"""Run one file: its top level, the functions that lead to a conversion, and whatever is left unconverted then."""

from __future__ import annotations

import ast

from paddle_stubs.static import exports
from paddle_stubs.static.interpreter import (
    branches,
    builtin_calls,
    calls,
    conversions,
    expressions,
    loops,
    operators,
    statements,
)
from paddle_stubs.static.interpreter.attributes import attribute
from paddle_stubs.static.interpreter.conversions import convert, forward_of, place_of
from paddle_stubs.static.interpreter.handlers import Handlers
from paddle_stubs.static.interpreter.loops import MAX_STEPS
from paddle_stubs.static.interpreter.objects import Converted, Function, LocalClass
from paddle_stubs.static.interpreter.state import Frame, Request, Run
from paddle_stubs.static.project import Project, Source, leading_to
from paddle_stubs.static.rules import all_rules
from paddle_stubs.static.scopes import Scope
from paddle_stubs.static.stubs import StubFunction, Stubs, api_label
from paddle_stubs.static.values import UNKNOWN, Arguments, Instance, Text, Value

_GUESS_STEPS = 600  # that are spent on unrolling the loops of a constructor whose arguments we made up
_MAX_INSTANCES = 4  # of one class, whose converted methods are checked


def run_file(source: Source, project: Project, stubs: Stubs, all_forwards: bool) -> Run | None:
    """None for a file in which nothing can be converted."""
    index = source.index
    scopes = index.scopes.values()
    names = project.exporters(source)
    forwards = all_forwards and any(
        s.is_class and ("forward" in s.bound or getattr(s.node, "bases", 0)) for s in scopes
    )
    converts = exports.may_export(source.text) or any(names & scope.called for scope in scopes)
    if not (forwards or converts):
        return None
    handlers = Handlers(branches, builtin_calls, calls, conversions, expressions, loops, operators, statements)
    runs = []
    for thorough in (False, True):  # a registry is filled by modules that are imported for that alone
        runs.append(run := Run(handlers, project, stubs, source, thorough))
        run.rules = all_rules(run)
        run.modules.main.namespace.put("__name__", Text("__main__" if converts else "module"))
        _Script(run, source).explore(names, forwards)
        if not (run.unfollowed and index.imports):
            break
    return max(reversed(runs), key=lambda run: (len(run.entry_points), len(run.reports)))  # that which got further


class _Script:
    def __init__(self, run: Run, source: Source) -> None:
        self.run, self.source = run, source
        self.frame = Frame(run, source, source.index.module, None)
        self.node = ast.Constant(None, lineno=1, col_offset=0)
        self._made: dict[Value, Value] = {}

    def explore(self, names: set[str], all_forwards: bool) -> None:
        run, index = self.run, self.source.index
        run.frames.append(self.frame)
        run.modules.main.start()
        names = exports.with_aliases(names, [(n, _meaning(v)) for n, v in run.modules.main.namespace.values.items()])
        for scope in sorted(leading_to(index, names), key=_depth):
            if scope not in run.ran:
                self._call(scope, Arguments())
        saving = exports.with_aliases(exports.EXPORTERS, index.aliases)
        for node, scope in index.calls.items():
            if saving.isdisjoint(scope.called) or exports.spelled(node) not in saving:
                continue
            if node not in run.followed and node not in run.unfollowed:
                self._call(scope, Arguments(complete=False))
            if node not in run.followed:
                run.unfollowed.setdefault(node, (self.source, "cannot follow what is saved here"))
        for request in run.requests:
            self._fulfil(request)
        for cls in list(run.classes.values()) if all_forwards else ():
            own = cls.body.source is self.source and any("forward" in _body(each) for each in cls.ancestors)
            for layer in self._instances(cls, exactly=True) if own else ():
                if isinstance(target := forward_of(layer, self.node, self.frame), Function):
                    convert(Converted(target, False, None), self.node, self.frame, guess=True, unexported=True)

    def _call(self, scope: Scope, arguments: Arguments) -> None:
        """Call a function that nothing has called."""
        cls = self.run.classes.get(scope.parent) if scope.parent else None
        for instance in self._instances(cls) if cls else [None]:
            self._fresh_budget()
            callee = (
                attribute(instance, scope.name, self.node, self.frame) if instance else self.run.functions.get(scope)
            )
            if isinstance(callee, Function) and scope.name != "__init__":
                self.frame.invoke(callee, arguments, self.node)

    def _fulfil(self, request: Request) -> None:
        """Convert what was given to `to_static`, unless the program has had that done."""
        run, converted, target = self.run, request.converted, request.converted.target
        decorates = isinstance(target, Function) and not target.receiver and "to_static" in target.scope.decorators
        if run.entry_points.get(place_of(target) or ("", 0)) or (decorates and request.frame.source is not self.source):
            run.followed[request.node] = request.frame.source
            return
        cls = run.classes.get(request.frame.scope)
        if not (cls and isinstance(target, Function)):
            built = self._is_guess(getattr(target, "receiver", None))
            convert(converted, request.node, request.frame, guess=decorates or built)
            return
        for instance in self._instances(cls):
            bound = None if "staticmethod" in target.scope.decorators else instance
            method = Converted(Function(target.scope, target.closure, bound), True, converted.input_spec)
            convert(method, request.node, request.frame, guess=self._is_guess(instance))

    def _instances(self, cls: LocalClass, exactly: bool = False) -> list[Value]:
        """Those that the program made, or else one that is built with the defaults."""
        run = self.run
        found: list[Value] = [each for each in run.instances[cls] if each.cls is cls or not exactly]
        if found and not exactly:
            return found[:_MAX_INSTANCES]
        if cls not in self._made:
            self._fresh_budget()
            run.failure, run.steps = None, MAX_STEPS - _GUESS_STEPS
            self._made[cls] = self.frame.invoke(cls, Arguments(), self.node)
            if run.failure and isinstance(node := cls.body.scope.node, ast.ClassDef):
                run.skipped[node] = (self.source, f"`{cls.name}` is not checked, as it cannot be built: {run.failure}")
                self._made[cls] = UNKNOWN
        return [each for each in [self._made[cls]] if isinstance(each, Instance)]

    def _is_guess(self, value: Value | None) -> bool:
        return isinstance(value, Instance) and self._made.get(value.cls) is value

    def _fresh_budget(self) -> None:
        self.run.steps = 0
        self.run.runs.clear()


def _meaning(value: Value) -> str:
    """The function or module of Paddle that a global stands for, however it came by it."""
    if isinstance(value, StubFunction):
        return exports.tail(api_label(value))
    return "to_static" if isinstance(value, Converted) and not value.target else getattr(value, "name", "")


def _body(cls: Value) -> dict[str, Value]:
    return cls.body.values if isinstance(cls, LocalClass) else {}


def _depth(scope: Scope) -> int:
    """A function within another exists only once that has run."""
    return _depth(scope.parent) + (not scope.is_class) if scope.parent else 0
