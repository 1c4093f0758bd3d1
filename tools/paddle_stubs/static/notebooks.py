"""Read a Jupyter notebook as one Python text, in which every line of every code cell keeps its place."""

from __future__ import annotations

import json
import re
import textwrap
from contextlib import suppress

from paddle_stubs.static.source import SourceError, parse

# A magic, a shell command or a call for help, alone or assigned; and the commands that IPython takes without a `%`.
_IPYTHON = re.compile(r"(\s*)(?:([\w.,\s]+=)\s*)?(?:[%!?]|[\w.]+\?+\s*$|(?:pip|conda|cd|ls|cat|mkdir|rm)\s+[^\s=(])")
_PYTHON_MAGIC = re.compile(r"%%(time|timeit|capture|prun|debug)\b")  # cell magics whose body runs in the notebook


def read_notebook(data: bytes) -> tuple[str, list[tuple[int, int]]]:
    """The text, and for each code cell its first line there and its number among all cells."""
    try:
        document = json.loads(data)
        if str(document.get("metadata", {}).get("kernelspec", {}).get("language") or "python").lower()[:6] != "python":
            return "", []
        cells = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in document["cells"]]
    except ValueError as error:
        raise SourceError(f"not a notebook: {error}") from None
    except (AttributeError, KeyError, TypeError, RecursionError):
        raise SourceError("not a notebook of format 4; open it in Jupyter and save it again") from None
    lines: list[str] = []
    starts = []
    for number, cell in enumerate(cells, 1):
        if cell.strip():
            starts.append((len(lines) + 1, number))
            lines += _as_python(re.sub("\r\n?", "\n", cell), number).split("\n")
    return "\n".join(lines), starts


def _as_python(cell: str, number: int) -> str:
    if cell.lstrip().startswith("%%") and not _PYTHON_MAGIC.match(cell.lstrip()):
        return ""
    text = textwrap.dedent(cell)
    with suppress(SourceError):
        parse(text)
        return text
    lines, depth, continued = [], 0, False
    for line in text.split("\n"):
        match = None if depth > 0 else _IPYTHON.match(line)  # within brackets, `%` and `!=` are operators
        if match or continued:
            lines.append(f"{match[1]}{match[2] or ''}..." if match and not continued else "")
            continued = line.endswith("\\")
        else:
            lines.append(line)
            code = re.sub(r"""(["']).*?\1|#.*""", "", line)
            depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
    text = "\n".join(lines)
    try:
        parse(text)
    except SourceError as error:
        error.cell = number
        raise
    return text
