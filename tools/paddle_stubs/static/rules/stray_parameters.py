"""Parameters that the converted layer does not own: made inside the call, or held where Paddle does not look."""

from __future__ import annotations

import ast

from paddle_stubs.static.arguments import defaults
from paddle_stubs.static.findings import Located
from paddle_stubs.static.knowledge import constant_of, leaves
from paddle_stubs.static.rules import Rule, Verdict
from paddle_stubs.static.stubs import StubClass, StubFunction
from paddle_stubs.static.values import NONE, Arguments, Instance, Value

_WEIGHTS = {"weight_attr", "weight_ih_attr", "param_attr"}
_UNSAVED = "is no part of the layer that is saved, so `jit.save` fails"


class StrayParameters(Rule):
    code = "stray-parameter"
    calls = r"paddle\..*"

    def layer_built(self, layer: Instance, node: ast.expr) -> Verdict:
        message = (
            f"a `{layer.cls.name}` that is built inside the call has no weights in a graph; build it in `__init__`"
        )
        return self.report(node, message) if _has_own_weights(layer) else None

    def called(self, name: str, arguments: Arguments, node: ast.expr) -> Verdict:
        if name == "paddle.create_parameter":
            return self.report(
                node, "a parameter that is made inside the call has no value in a graph; make it in `__init__`"
            )
        return self._tensors(arguments.values(), node)

    def operated(self, left: Value, op: ast.AST, right: Value, node: Located) -> Verdict:
        return self._tensors([left, right], node)

    def _tensors(self, values: list[Value], node: Located) -> Verdict:
        if (
            self.run.conversion
            and self.run.conversion.saves
            and any(getattr(v, "made", 0) and v not in self.run.registered for v in values)
        ):
            self.report(node, f"a tensor here {_UNSAVED}; keep it in an attribute, a buffer or an `nn.ParameterList`")
        return None

    def layer_called(self, layer: Instance, node: ast.expr) -> Verdict:
        saves = self.conversion.saves
        stray = saves and layer not in self.run.registered and layer.born < self.conversion.born
        if (
            saves
            and stray
            and layer not in _with_sublayers(saves)
            and any(map(_has_own_weights, _with_sublayers(layer)))
        ):
            self.report(node, f"this layer {_UNSAVED}; keep it in an attribute, an `nn.LayerList` or an `nn.LayerDict`")
        return None


def _with_sublayers(layer: Instance) -> list[Instance]:
    found = [layer]
    for parent in found:
        found += [v for v in leaves([parent.get("_sub_layers") or NONE]) if isinstance(v, Instance) and v not in found]
    return found


def _has_own_weights(layer: Instance) -> bool:
    stub = next(cls for cls in layer.cls.ancestors if isinstance(cls, StubClass))
    constructor, arguments = stub.attribute("__init__", None), layer.arguments or Arguments()
    takes = isinstance(constructor, StubFunction) and any(
        a.arg in _WEIGHTS for a in defaults(constructor.overloads[0].args)
    )
    fixed = "Instance" in stub.name or constant_of(arguments.keyword(*_WEIGHTS)) is False
    return (takes and not fixed) or any(getattr(value, "made", 0) for value in layer.values.values())
