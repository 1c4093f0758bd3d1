"""Read a Jupyter notebook as one Python text, in which every line of every code cell keeps its place."""

from __future__ import annotations

import json
import re
import textwrap

from paddle_stubs.static.source import SourceError, parse

# What IPython takes as a command without a `%`: its line magics, and its aliases for the shell.
_AUTOMATIC = """
alias autoawait autocall autoreload bookmark cat cd clear cls colors conda config copy cp debug dhist dirs echo edit env
gui hist history less ll load load_ext logstart ls lsmagic magic mamba man matplotlib micromamba mkdir more mv pdb pdef
pdoc pfile pinfo pip popd precision prun psearch psource pushd pwd pycat pylab recall reload_ext ren rerun reset rm
rmdir run save sc set_env store sx system tb tensorboard time timeit unload_ext uv who whos xdel xmode
"""
# A magic or a shell command, alone or assigned; a call without brackets; a call for help; or one of the above.
_IPYTHON = re.compile(
    rf"""(\s*)(?:([\w.,\s*()\[\]'"]+=)\s*[%!]|[%!?/,;]|[^#]*\?\s*$|(?:{"|".join(_AUTOMATIC.split())})\s+[^\s=(])"""
)
_PYTHON_CELL = re.compile(r"%%(time|timeit|capture|prun|debug)\b")  # whose body runs in the notebook
_PYTHON_LINE = re.compile(r"(?<=[\s=])%(time|timeit|prun) +(-[nr] *\d+ +)*(?=\w)")
_PROMPT = re.compile(r"^(>>>|In \[\d+\]:| *\.\.\.:?)( |$)", re.MULTILINE)


def read_notebook(data: bytes) -> tuple[str, list[tuple[int, int]], list[SourceError]]:
    """The text; for each code cell its first line there and its number among all; and the cells that are left out."""
    try:
        document = json.loads(data)
        if str(document.get("metadata", {}).get("kernelspec", {}).get("language") or "python").lower()[:6] != "python":
            return "", [], []
        cells = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in document["cells"]]
    except ValueError as error:
        raise SourceError(f"not a notebook: {error}") from None
    except (AttributeError, KeyError, TypeError, RecursionError):
        raise SourceError("not a notebook of format 4; open it in Jupyter and save it again") from None
    lines: list[str] = []
    starts, unread = [], []
    for number, cell in enumerate(cells, 1):
        try:
            code = _as_python(re.sub("\r\n?", "\n", cell))
        except SourceError as error:
            error.cell, error.message = number, f"this cell is not checked: {error.message}"
            unread.append(error)
        else:
            starts.append((len(lines) + 1, number))
            lines += code.split("\n")
    return "\n".join(lines), starts, unread


def _as_python(cell: str) -> str:
    """Only a line that Python refuses is taken for IPython's, so that strings and brackets need no reading here.

    IPython's own transformer would not do: it moves lines, and leaves commands without a `%` as they are.
    """
    if cell.lstrip().startswith("%%") and not _PYTHON_CELL.match(cell.lstrip()):
        return ""
    text = textwrap.dedent(_PROMPT.sub("", cell) if _PROMPT.match(cell.lstrip()) else cell)
    indent = len(re.split(r"\S", text)[0].rpartition("\n")[2])  # of the first line, which IPython takes off all
    lines = [line.removeprefix(" " * indent) for line in text.split("\n")]
    while True:
        try:
            parse(text := "\n".join(lines))
            return text
        except SourceError as error:
            at = min(error.line or 1, len(lines)) - 1
            while at and lines[at - 1].endswith("\\"):
                at -= 1
            if not (match := _IPYTHON.match(lines[at])):
                raise
        filler = "" if match[2] else "0;"  # which keeps both the indentation and the columns
        timed = _PYTHON_LINE.sub(lambda magic: filler.ljust(len(magic[0])), f" {lines[at]}", count=1)[1:]  # noqa: B023
        if timed != lines[at]:
            lines[at] = timed
            continue
        end = next((n for n in range(at, len(lines)) if not lines[n].endswith("\\")), len(lines) - 1)
        lines[at : end + 1] = [f"{match[1]}{match[2] or ''}...", *[""] * (end - at)]
