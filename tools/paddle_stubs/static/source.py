"""Turn a file into text, and text into a syntax tree."""

from __future__ import annotations

import ast
import codecs
import io
import os
import re
import stat
import sys
import tokenize
import warnings

MAX_BYTES = 10 * 2**20
MAX_NOTEBOOK_BYTES = 200 * 2**20  # most of a notebook is its outputs
MAX_TOKENS = 1_000_000  # the syntax tree takes up to 1 kB for each
MAX_DEPTH = 500

_TYPE_STATEMENT = re.compile(r"^([ \t]*)type([ \t]+)(\w+)(?=[ \t]*=)", re.MULTILINE)
_TOKEN = re.compile(r"""\w+|#.*|("{3}|'{3})(?s:.*?)\1|"[^"\n]*"|'[^'\n]*'|\S|\n""")
_CODE = re.compile(r"\b(import|def|class|lambda)\b")
_NEWER_SYNTAX = {  # by the minor version of Python that brought it
    14: r"""(?i)\b(t|rt|tr)["']|^\s*except [\w.]+,""",
    13: r"^\s*(async def|def|class|type) +\w+\[[^\]]*=",
    12: r"""^\s*(async def|def|class|type) +\w+\[|(?i:\b(f|rf|fr))(["']).*\{[^}]*(\3|\\|#|$)""",
    11: r"^\s*except *\*|\[.*\*\w+\]|\*\w+: *\*",
    10: r"^\s*(match|case) .*:",
}


class SourceError(Exception):
    """A file that cannot be checked."""

    cell: int | None = None

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


class TooDeep(SourceError):
    def __init__(self, line: int | None = None) -> None:
        super().__init__(f"nested too deeply: the limit is {MAX_DEPTH} levels; split the expression or function", line)


def read(path: str, limit: int = MAX_BYTES) -> bytes:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise SourceError("cannot read: not a regular file")
        with open(path, "rb") as file:
            data = file.read(min(limit, os.path.getsize(path)) + 1)
    except OSError as error:
        raise SourceError(f"cannot read: {error.strerror}") from None
    if len(data) > limit:
        raise SourceError(f"too large: the limit is {limit // 2**20} MiB; split the file")
    return data


def decode(data: bytes) -> str:
    """The text as Python would decode it, with `\\n` for every kind of line end."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise SourceError("saved as UTF-16, which Python cannot run; save it as UTF-8", 1)
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if b"\0" in data:
        raise SourceError("holds a null byte; if it is Python source, save it as UTF-8", _line(data, data.index(b"\0")))
    # The coding line, and the line before it, may hold text in that very encoding.
    head = (line if line.startswith(codecs.BOM_UTF8) else _ascii(line) for line in io.BytesIO(data))
    try:
        encoding, _ = tokenize.detect_encoding(lambda: next(head, b""))
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        advice = "save it as UTF-8, or name its encoding on the first line, as in `# coding: gbk`"
        raise SourceError(f"not valid {error.encoding}; {advice}", _line(error.object, error.start)) from None
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise SourceError(f"bad coding line: {error}", 1) from None


def _ascii(line: bytes) -> bytes:
    return line.decode("ascii", "replace").encode("ascii", "replace")


def _line(data: bytes, offset: int) -> int:
    return data.count(b"\n", 0, offset) + 1


def parse(text: str) -> ast.Module:
    if len(text) > MAX_TOKENS and _TOKEN.subn("", text, MAX_TOKENS)[1] == MAX_TOKENS:
        if _CODE.search(text):
            raise SourceError(f"too large: the limit is {MAX_TOKENS:,} tokens; move its data to a file of its own")
        text = ""  # nothing but data
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # invalid escapes and the like are not ours to report
            return ast.parse(text)
    except SyntaxError as error:
        if sys.version_info < (3, 12) and _TYPE_STATEMENT.search(text):  # read `type T = ...` as an assignment
            return parse(_TYPE_STATEMENT.sub(r"\1\3    \2", text))
        line, ours = "".join(text.split("\n")[(error.lineno or 1) - 1 :][:1])[:1000], sys.version_info.minor
        needed = next((minor for minor, form in _NEWER_SYNTAX.items() if minor > ours and re.search(form, line)), 0)
        hint = f"; if this is syntax of Python 3.{needed}, run the command with that or a newer one, not 3.{ours}"
        raise SourceError(f"syntax error: {error.msg}{hint if needed else ''}", error.lineno) from None
    except ValueError as error:
        raise SourceError(f"syntax error: {error}") from None
    except (RecursionError, MemoryError):  # the parser signals its own stack limit with MemoryError
        raise TooDeep from None
