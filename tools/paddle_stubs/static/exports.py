"""Where a file may export a model, by its syntax. This only chooses what to run; the run decides what a name is."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable

VERBS = ("save", "export", "inference")  # which say nothing without their owner
EXPORTERS = {"jit.save", "onnx.export", "Model.save", "save_quantized_model", "json_to_pdmodel", "dygraph2onnx"}
CONVERTERS = {"to_static", "jit.inference", "paddle.Model", "hapi.Model"}  # a `Model` may be saved in any words
_WORDS = re.compile(r"jit\b|onnx\b|to_static|save_quantized_model|\bModel\(|\.save\((?s:.){0,200}?(training|False)")
_DEFINING_MODULE = re.compile(r"(?<=jit)\.(api|inference_decorator)\b|(?<=onnx)\.export(?=\.)")


def may_export(text: str) -> bool:
    return any(word in text for word in ("jit", "onnx", "to_static", "save")) and bool(_WORDS.search(text))


def tail(dotted: str) -> str:
    """The last two parts of a name, as users know it."""
    return "" if dotted.startswith("torch.") else ".".join(_DEFINING_MODULE.sub("", dotted).split(".")[-2:])


def spelled(node: ast.AST) -> str:
    """`b.c` for `a.b.c` and for `a.b.c()`. A `save` that is not for `training` is that of `paddle.Model`."""
    parts: list[str] = []
    inner = node.func if isinstance(node, ast.Call) else node
    while isinstance(inner, ast.Attribute):
        parts, inner = [inner.attr, *parts], inner.value
    if isinstance(node, ast.Call) and parts[-1:] == ["save"]:
        flags = [getattr(each.value, "value", None) is not True for each in node.keywords if each.arg == "training"]
        if any(flags) or any(getattr(flag, "value", None) is False for flag in node.args[1:2]):
            return "Model.save"
    return tail(".".join([getattr(inner, "id", ""), *parts]))


def is_lenient(call: ast.Call) -> bool:
    """Whether it is a `to_static` without `full_graph`, which falls back to eager code and so leads to no check."""
    return spelled(call) == "jit.to_static" and not {"full_graph", None} & {each.arg for each in call.keywords}


def with_aliases(known: Iterable[str], aliases: list[tuple[str, str]]) -> set[str]:
    """The known names, and all others that they go by in a file."""
    names, count = set(known), 0
    while count < len(names):
        count = len(names)
        for name, target in aliases:
            owner, _, last = target.rpartition(".")
            if name == "*":
                names.update(verb for verb in VERBS if f"{owner}.{verb}" in names)
            elif target in names or last in names:
                names.add(name)
            names.update(f"{name}.{verb}" for verb in VERBS if f"{last}.{verb}" in names)
    return names
