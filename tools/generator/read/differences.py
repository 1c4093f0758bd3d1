"""True differences between releases.

What an older release has instead stands in an override file, in a block that starts with `if releases("<3.1"):`. What
it merely lacks, where its runtime cannot show that, ends in a comment such as `# since 3.2`.
"""

from __future__ import annotations

import ast
import textwrap
from collections.abc import Iterator, Sequence

from generator.errors import GeneratorError
from generator.read.sources import SINCE, Edit, Import, Source, bound_names, edited, first_line
from harness.releases import holds

_MARKERS = "generator.inputs.markers"


def without_later(stub: Source) -> Source:
    """Drop each line that is marked as later than this release, and the whole of a definition that it starts."""
    later = {n for n, line in enumerate(stub.lines, 1) if (mark := SINCE.search(line)) and not holds(f">={mark[1]}")}
    for node in ast.walk(stub.tree) if later else ():
        if isinstance(node, ast.stmt) and first_line(node) in later:
            later.update(range(first_line(node), (node.end_lineno or 0) + 1))
    kept = (line for number, line in enumerate(stub.lines, 1) if number not in later)
    return Source(stub.module, stub.path, "\n".join(kept)) if later else stub


def marked(override: Source) -> Source | None:
    """The file's imports and those of its blocks that hold for this release, on the lines that they have in it."""
    lines, blocks = [""] * len(override.lines), 0
    for node in override.tree.body:
        span = slice(node.lineno - 1, node.end_lineno)
        match node:
            case ast.If(ast.Call(ast.Name("releases"), [ast.Constant(str(mark))])) if holds(mark):
                lines[span] = ["", *(line.removeprefix("    ") for line in override.lines[span][1:])]
                blocks += 1
            case ast.Import() | ast.ImportFrom() if not any(alias.asname == alias.name for alias in node.names):
                lines[span] = override.lines[span]
    return Source(override.module, override.path, "\n".join(lines)) if blocks else None


def applied(stub: Source, differences: Source) -> Source:
    """A hand-written stub in which each marked declaration takes the place of its namesake, or joins the others."""
    imports = {name: found for name, (found, *_) in differences.bindings.items() if isinstance(found, Import)}
    lines = [
        f"from {found.module} import {name}" if found.name else f"import {name}"
        for name, found in imports.items()
        if name not in stub.bindings and found.module != _MARKERS
    ]
    classes = [node for node in differences.tree.body if isinstance(node, ast.ClassDef)]
    others = [node for node in differences.tree.body if node not in classes]
    steps: list[Sequence[ast.stmt]] = [*([cls] for cls in classes), others]
    for stated in steps:  # in turn, since several blocks may add to one class
        stub = edited(stub, list(_edits(stub, stub.tree.body, differences, stated)))
    last = [node for node in stub.tree.body if isinstance(node, (ast.Import, ast.ImportFrom))][-1]
    return edited(stub, [(last, "\n".join([_text(stub, last), *lines]))])


def _edits(stub: Source, body: list[ast.stmt], differences: Source, stated: Sequence[ast.stmt]) -> Iterator[Edit]:
    added = []
    for name in dict.fromkeys(name for node in stated for name in bound_names(node)):
        old, new = ([node for node in nodes if name in bound_names(node)] for nodes in (body, stated))
        marks = {ast.unparse(mark) for mark in getattr(new[0], "decorator_list", ())}
        text = "" if "removed" in marks else "\n".join(_text(differences, node) for node in new)
        match old, new:
            case [ast.ClassDef() as cls], [ast.ClassDef(bases=[]) as changed] if text:
                yield from _edits(stub, cls.body, differences, changed.body)
            case _ if text == "\n".join(_text(stub, node) for node in old):
                raise GeneratorError(f"{differences.path}:{new[0].lineno}: the override of {name} changes nothing")
            case [first, *rest], _:
                yield from [(first, text), *((node, "") for node in rest)]
            case _:
                added.append(text)
    if added:
        yield body[-1], "\n".join([_text(stub, body[-1]), *added])


def _text(source: Source, node: ast.stmt) -> str:
    return textwrap.dedent("\n".join(source.lines[first_line(node) - 1 : node.end_lineno]))
