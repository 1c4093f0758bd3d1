"""The state of a run, and its frames."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Callable, NamedTuple

from paddle_stubs.static import values as v
from paddle_stubs.static.annotations import admitted
from paddle_stubs.static.findings import Located, Report
from paddle_stubs.static.interpreter.flow import Flow, Loop, Region, contradicts
from paddle_stubs.static.interpreter.handlers import Handlers
from paddle_stubs.static.interpreter.modules import Modules, Pending
from paddle_stubs.static.interpreter.objects import Converted, Function, LocalClass
from paddle_stubs.static.interpreter.observer import Observer
from paddle_stubs.static.interpreter.store import Slot, Store
from paddle_stubs.static.interpreter.variables import Variables
from paddle_stubs.static.knowledge import join_all, options
from paddle_stubs.static.project import Project, Source
from paddle_stubs.static.scopes import Scope
from paddle_stubs.static.stubs import Stubs
from paddle_stubs.static.values import UNBOUND, UNKNOWN, Arguments, Instance, Items, Lost, Namespace, Value

_BLIND = Observer()
_UNSETTLED = {v.Either, Lost, Pending}
Place = tuple[str, int]  # a path and a line


class Request(NamedTuple):
    """A call of `to_static` with `full_graph=True`."""

    frame: Frame
    node: ast.expr
    converted: Converted


class Conversion(NamedTuple):
    exact: bool  # its inputs are given, so that it takes one side of each Python condition
    saves: Instance | None  # the layer, for `jit.save`
    guess: Place | None  # the entry point, if we made up how its layer is built or called
    dynamic: bool  # an input has a dynamic axis, or may
    unexported: bool  # only `--all-forwards` asks for it
    born: int


class Run:
    """One script and all that it imports."""

    def __init__(self, handlers: Handlers, project: Project, stubs: Stubs, script: Source, thorough: bool) -> None:
        self.handlers, self.stubs = handlers, stubs
        self.modules = Modules(project, stubs, script, thorough, self._import)
        self.rules = self.watch = _BLIND  # `watch` is `rules` during a conversion, and blind otherwise
        self.reports: dict[object, Report] = {}
        self.origins: dict[object, Conversion | None] = {}  # by the same keys
        self.unfollowed: dict[Located, tuple[Source, str]] = {}
        self.skipped: dict[Located, tuple[Source, str]] = {}
        self.followed: dict[Located, Source] = {}  # calls of `jit.save` and `to_static`
        self.entry_points: dict[Place, bool] = {}  # and whether each was converted with more than a guess
        self.requests: list[Request] = []
        self.functions: dict[Scope, Function] = {}
        self.classes: dict[Scope, LocalClass] = {}
        self.instances: dict[v.Class, list[Instance]] = defaultdict(list)
        self.ran: set[Scope] = set()
        self.registered: set[Value] = set()  # layers and tensors that some layer holds, or may
        self.clobbered: set[str] = set()  # attributes that were set on an unknown object
        self.mode = Slot(Namespace(), "training")
        self.results: dict[object, Value] = {}  # of pure functions
        self.postponed: list[Callable[[], object]] = []
        self.failure: str | None = None  # why a constructor cannot work
        self.steps = 0  # these two bound the work for one entry point
        self.runs: dict[Scope, int] = defaultdict(int)
        self._start(None)

    def _start(self, conversion: Conversion | None) -> None:
        self.conversion = conversion
        self.watch = self.rules if conversion else _BLIND
        self.store = Store()
        self.frames: list[Frame] = []
        self.regions: list[Region] = []
        self.facts: list[v.Fact] = []
        self.catching = 0  # `try` blocks around this point that would catch a failure

    @contextmanager
    def apart(self, conversion: Conversion | None = None) -> Iterator[None]:
        """Run an import or a conversion, to which the conditions around it are nothing."""
        outer = self.conversion, self.watch, self.store, self.frames, self.regions, self.facts, self.catching
        self._start(conversion)
        yield
        self.conversion, self.watch, self.store, self.frames, self.regions, self.facts, self.catching = outer

    def _import(self, source: Source, namespace: Namespace) -> None:
        with self.apart():
            self.frames.append(frame := Frame(self, source, source.index.module, None))
            frame.values, frame.born = namespace.values, 0
            frame.execute(getattr(frame.scope.node, "body", []))

    def report(self, report: Report) -> None:
        """Keep a fault, once however many paths lead to it."""
        guess = self.conversion.guess if self.conversion else None
        doubtful = report.doubtful or any(fact.doubtful for fact in self.facts)
        key = (report.node, report.code, report.subject, doubtful, guess)
        self.reports.setdefault(key, report._replace(doubtful=doubtful))
        self.origins.setdefault(key, self.conversion)

    def write(self, slot: Slot, value: Value, node: Located, method: str = "") -> None:
        """Assign as the code does. `method` is how, where that is no assignment."""
        region = self.regions[-1] if self.regions else None
        if region and slot.owner.born < region.born and (lost := self.watch.written(slot, value, node, method)):
            region.hidden.setdefault(slot, lost)
        self.store.write(slot, value)


class Frame(Variables):
    """Variables, and the run in which code works on them."""

    statement: ast.stmt | None = None  # that it is running
    raised: ast.expr | None = None  # a call of its that raised on every path

    def __init__(
        self, run: Run, source: Source, scope: Scope, parent: Variables | None, converted: bool = False
    ) -> None:
        self.values, self.born = {}, v.tick()
        self.run, self.source, self.scope, self.parent = run, source, scope, parent
        self.in_graph, self.converted = run.conversion is not None, converted
        self.loops: list[Loop] = []

    def evaluate(self, node: ast.expr) -> Value:
        return self.run.handlers.evaluate[type(node)](node, self)

    def execute(self, code: ast.stmt | list[ast.stmt]) -> Flow:
        return self.run.handlers.execute[type(code)](code, self)

    def bind(self, target: ast.expr, value: Value) -> None:
        self.run.handlers.bind[type(target)](target, value, self)

    def invoke(self, callee: Value, arguments: Arguments, node: ast.expr) -> Value:
        return self.run.handlers.invoke[type(callee)](callee, arguments, node, self)

    def model(self, name: str, arguments: Arguments, node: ast.expr) -> Value | None:
        """The result of a function outside the project, if the interpreter has a model of it."""
        handler = self.run.handlers.model.get(name)
        return handler(name, arguments, node, self) if handler else None

    def lookup(self, node: ast.Name) -> Value:
        """What a name holds, as it is."""
        frame = self if node.id in self.values else self.holder(node.id)
        value = frame.values.get(node.id, UNBOUND)
        if value is UNBOUND and not frame.parent:
            return self.run.modules.unbound_global(frame.source, node.id)
        return value.resolve() if type(value) is Pending else value

    def annotation(self, node: ast.expr | None) -> Value:
        known = self.run.results.get(node) or admitted(node, self.lookup)
        if isinstance(known, (v.Tensor, v.Number)):  # which cannot change
            self.run.results[node] = known
        return known

    def use(self, value: Value, node: ast.expr) -> Value:
        """The value that `node` reads, reporting it if conversion has lost it."""
        if value is not UNBOUND and type(value) not in _UNSETTLED and not (type(value) is Items and value.lost):
            return value
        sound = []
        for option in options(value):
            lost = option.lost if isinstance(option, Items) else option
            if not isinstance(lost, Lost):
                sound.append(option.resolve() if isinstance(option, Pending) else option)
            elif lost.report not in self.run.results and not contradicts(lost.given, self.run.facts):
                self.run.results[lost.report] = UNKNOWN  # one report for one loss
                self.run.report(lost.report._replace(source=self.source, node=node) if lost.at_read else lost.report)
        return join_all(option for option in sound if option is not UNBOUND)
