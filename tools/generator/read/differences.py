"""True differences between releases: the lines of stubs and overrides that end in a mark, such as `# <3.1`.

A marked line is there in the releases of its mark only. On a definition's first line, the mark covers all of it.
"""

from __future__ import annotations

import ast
import textwrap
from collections.abc import Iterator, Sequence

from generator.errors import GeneratorError
from generator.read.sources import Edit, Import, Source, bound_names, edited, first_line
from harness.releases import NEWEST, holds
from paddle_stubs import marks

_MARKERS = "generator.inputs.markers"


def present(stub: Source) -> Source:
    """The stub without the lines whose mark leaves out this release."""
    absent = {n for n, line in enumerate(stub.lines, 1) if (mark := marks.split(line)[1]) and not holds(mark)}
    for node in ast.walk(stub.tree) if absent else ():
        if isinstance(node, ast.stmt) and not holds(_mark(stub, node)):
            absent.update(_span(node))
    kept = (line for number, line in enumerate(stub.lines, 1) if number not in absent)
    return Source(stub.module, stub.path, "\n".join(kept)) if absent else stub


def shared(override: Source) -> Source:
    """The overrides that the newest release has, on the lines that they have in the file."""
    older = {number for node in override.tree.body if _older_mark(override, node) for number in _span(node)}
    lines = ("" if number in older else line for number, line in enumerate(override.lines, 1))
    return Source(override.module, override.path, "\n".join(lines)) if older else override


def marked(override: Source) -> Source | None:
    """The overrides that this release has and the newest lacks, with the file's imports. They apply after the rest."""
    own = [node for node in override.tree.body if (mark := _older_mark(override, node)) and holds(mark)]
    if not own:
        return None
    imports = (node for node in override.tree.body if isinstance(node, ast.Import | ast.ImportFrom))
    plain = [node for node in imports if not any(alias.asname == alias.name for alias in node.names)]
    kept = {number for node in (*plain, *own) for number in _span(node)}
    lines = (line if number in kept else "" for number, line in enumerate(override.lines, 1))
    held = present(Source(override.module, override.path, "\n".join(lines)))
    return Source(held.module, held.path, "\n".join(marks.split(line)[0] for line in held.lines))


def _mark(source: Source, node: ast.stmt) -> str:
    """The mark on a statement's first line. The formatter moves that of a long assignment to its closing bracket."""
    last = source.lines[_span(node)[-1] - 1] if isinstance(node, ast.Assign | ast.AnnAssign) else ""
    return marks.split(source.lines[first_line(node) - 1])[1] or marks.split(last)[1]


def _older_mark(override: Source, node: ast.stmt) -> str:
    """The statement's mark, if that leaves out the newest release."""
    mark = _mark(override, node)
    return "" if marks.holds(mark, NEWEST.line) else mark


def _span(node: ast.stmt) -> range:
    return range(first_line(node), (node.end_lineno or 0) + 1)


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
        decorators = {ast.unparse(mark) for mark in getattr(new[0], "decorator_list", ())}
        text = "" if "removed" in decorators else "\n".join(_text(differences, node) for node in new)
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
