"""The variables of one scope, and where a name that is read there lives."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod

from paddle_stubs.static.interpreter.store import Slot
from paddle_stubs.static.project import Source
from paddle_stubs.static.scopes import Scope
from paddle_stubs.static.values import Namespace, Value


class Variables(Namespace, ABC):
    """Those of a module, a class body, a call or a comprehension: what a function or a class keeps of a frame."""

    source: Source
    scope: Scope
    parent: Variables | None
    in_graph: bool
    converted: bool  # False where Paddle runs the function as it is, on graph values all the same
    inner = False  # a comprehension, which shares the scope of its parent
    call: ast.expr | None = None  # that it is making

    @abstractmethod
    def evaluate(self, node: ast.expr) -> Value: ...

    @abstractmethod
    def annotation(self, node: ast.expr | None) -> Value: ...

    def holder(self, name: str) -> Variables:
        """Where a name that is read here lives."""
        frame, is_global = self, self.scope.outer.get(name)
        while frame.parent:
            if frame.inner or frame.scope.is_class:
                if name in frame.values and (frame.inner or frame.scope is self.scope):
                    break
            elif not is_global and name in frame.scope.bound and name not in frame.scope.outer:
                break
            frame = frame.parent
        return frame

    def slot(self, name: str) -> Slot:
        return Slot(self.holder(name) if self.inner or name in self.scope.outer else self, name)
