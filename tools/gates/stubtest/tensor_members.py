"""Hold each of Tensor's protocols against the runtime class that it describes.

stubtest would check none of them: `paddle.tensor.tensor` is empty at run time, and protocols do not exist there.
"""

from __future__ import annotations

from collections.abc import Iterator

from mypy import nodes, stubtest
from mypy.stubtest import MISSING, Error

MODULE = "paddle.tensor.tensor"


def differences(trees: dict[str, nodes.MypyFile]) -> Iterator[Error]:
    paddle = stubtest.silent_import_module("paddle")
    tensor = trees[MODULE].names["Tensor"].node
    assert isinstance(tensor, nodes.TypeInfo)
    for base in tensor.mro:
        if base.fullname.startswith("paddle."):
            _let_self_have_any_name(base)

    # Tensor's own members, and whatever the runtime has that none of the protocols declares.
    yield from stubtest.verify(tensor, paddle.Tensor, ["paddle", "Tensor"])

    eager = (["paddle", "Tensor"], paddle.ones([1]))
    samples = {
        "TensorOps": eager,
        "TensorBase": eager,
        "Lazyable": (["paddle.nn", "Parameter"], paddle.create_parameter([1], "float32")),
        "IrValue": (["paddle.pir", "Value"], paddle.pir.Value.__new__(paddle.pir.Value)),
    }
    for protocol in (base for base in tensor.mro if base.is_protocol):
        yield from _declared_members(protocol, *samples[protocol.name])


def _declared_members(protocol: nodes.TypeInfo, path: list[str], sample: object) -> Iterator[Error]:
    for name, symbol in protocol.names.items():
        assert symbol.node is not None
        # Look at an instance too: stubtest lets any attribute pass that the class lacks.
        runtime = getattr(type(sample), name, getattr(sample, "__dict__", {}).get(name, MISSING))
        if runtime is MISSING:
            yield Error([*path, name], "is not present at runtime", symbol.node, MISSING)
        else:
            yield from stubtest.verify(symbol.node, runtime, [*path, name])


def _let_self_have_any_name(info: nodes.TypeInfo) -> None:
    """Most methods are functions of `x` that Paddle attaches to the class. `_self` matches any name in stubtest."""
    for symbol in info.names.values():
        for part in symbol.node.items if isinstance(symbol.node, nodes.OverloadedFuncDef) else [symbol.node]:
            function = part.func if isinstance(part, nodes.Decorator) else part
            if isinstance(function, nodes.FuncDef) and not function.is_static:
                function.arguments[0].variable = nodes.Var("_self", function.arguments[0].variable.type)
