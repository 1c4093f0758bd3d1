"""The result does not have the shape or dtype that its annotation declares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from paddle_stubs.model.evidence import Evidence, Run
from paddle_stubs.model.records import Fault
from paddle_stubs.model.rules.rule import Rule, Shown, Verdict
from paddle_stubs.model.signatures import Each, Shaped, Signature
from paddle_stubs.model.specs import Spec
from paddle_stubs.model.trace import Node
from paddle_stubs.model.trees import mapped

CODE = "declared-result"


def check(evidence: Evidence) -> Iterator[Verdict]:
    signature = evidence.signature
    if not signature or not signature.result or not evidence.has_result:
        return
    for run in evidence.usual_runs:
        if found := _mismatch(evidence, signature, run):
            inputs = run.sample.text(evidence.specs)
            yield Fault(CODE, f"on {inputs}, {found}; fix the model or its annotation")
            return
    yield Shown("its result is as declared")


def _mismatch(evidence: Evidence, signature: Signature, run: Run) -> str:
    sizes: dict[str, Any] = {}
    for name, given in evidence.arguments.items():
        for annotation, spec in _paired(signature.parameters.get(name), given):
            if isinstance(spec, Spec) and isinstance(annotation, Shaped):
                _fits(annotation, run.sample.shapes[evidence.specs.index(spec)], sizes, signature)
    nodes = iter(run.trace.results)
    for annotation, node in _paired(signature.result, mapped(lambda _: next(nodes), run.result)):
        if isinstance(annotation, list):
            return f"the result is declared as {len(annotation)} items, and is not"
        if not isinstance(node, Node):
            if node is not None:  # which `Optional` allows
                return f"the result is declared as {annotation}, and is no single tensor"
        elif not annotation.allows(node.dtype) or not _fits(annotation, node.shape, sizes, signature):
            return f"the result is {node}, and is declared as {annotation}"
    return ""


def _paired(annotation: Any, value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(annotation, list) and isinstance(value, list) and len(annotation) == len(value):
        for pair in zip(annotation, value):
            yield from _paired(*pair)
    elif isinstance(annotation, Each):
        for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            yield from _paired(annotation.item, item)
    elif annotation:
        yield annotation, value


def _fits(annotation: Shaped, shape: Sequence[int], sizes: dict[str, Any], signature: Signature) -> bool:
    """Binds the names that are new to `sizes`."""
    axes, given = annotation.axes, list[Any](shape)
    for index, axis in enumerate(axes):
        if (axis == "..." or "*" in axis[:2]) and len(shape) >= len(axes) - 1:
            end = len(shape) - (len(axes) - 1 - index)
            given[index:end] = [tuple(shape[index:end])]
    return len(axes) == len(given) and all(_agrees(*pair, sizes, signature) for pair in zip(axes, given))


def _agrees(axis: str, size: Any, sizes: dict[str, Any], signature: Signature) -> bool:
    name = axis.lstrip("*#")
    if name in ("...", "") or name.startswith("_") or ("#" in axis[:2] and (size == 1 or isinstance(size, tuple))):
        return True
    if name.isidentifier():
        return bool(sizes.setdefault(f"*{name}" if isinstance(size, tuple) else name, size) == size)
    return signature.size(name, sizes) in (None, size)


RULE = Rule(
    CODE,
    check,
    meaning="the result has another shape or dtype than its annotation says",
    example='`-> Float[Tensor, "batch 10"]` on a result of 12 classes',
    fine="",
)
