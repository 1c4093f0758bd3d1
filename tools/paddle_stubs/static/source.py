"""Find Python files, and turn each into text and a syntax tree."""

from __future__ import annotations

import ast
import codecs
import io
import os
import stat
import tokenize
import warnings
from collections.abc import Iterable, Iterator

MAX_BYTES = 10 * 2**20
MAX_DEPTH = 500

_SKIPPED_FOLDERS = {"__pycache__", "node_modules", "site-packages"}


class SourceError(Exception):
    """A file or folder that cannot be checked."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


class TooDeep(SourceError):
    def __init__(self, line: int | None = None) -> None:
        super().__init__(f"nested too deeply: the limit is {MAX_DEPTH} levels; split the expression or function", line)


def find(paths: Iterable[str]) -> Iterator[tuple[str, SourceError | None]]:
    """Each file once, with folders expanded. A folder that gives nothing to check comes with the reason."""
    seen = set()
    for given in paths:
        for path, error in _walk(given) if os.path.isdir(given) else [(given, None)]:
            real = os.path.realpath(path)
            if real not in seen:
                seen.add(real)
                yield path, error


def _walk(root: str) -> list[tuple[str, SourceError | None]]:
    found: list[tuple[str, SourceError | None]] = []

    def unreadable(error: OSError) -> None:
        found.append((error.filename, SourceError(f"cannot read: {error.strerror}")))

    for folder, folders, files in os.walk(root, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not _skipped(folder, name))
        names = sorted(name for name in files if name.endswith(".py") and not name.startswith("."))
        found.extend((os.path.join(folder, name), None) for name in names)
    return found or [(root, SourceError("no .py file in this folder"))]


def _skipped(parent: str, name: str) -> bool:
    return name.startswith(".") or name in _SKIPPED_FOLDERS or os.path.exists(os.path.join(parent, name, "pyvenv.cfg"))


def read(path: str) -> str:
    """The file's text as Python would decode it, with `\\n` for every kind of line end."""
    if path.endswith(".ipynb"):
        raise SourceError("notebooks are not read; export it with `jupyter nbconvert --to script`")
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise SourceError("cannot read: not a regular file")
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SourceError(f"cannot read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise SourceError(f"too large: the limit is {MAX_BYTES // 2**20} MiB; split the file")
    return _decode(data)


def _decode(data: bytes) -> str:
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
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # invalid escapes and the like are not ours to report
            return ast.parse(text)
    except SyntaxError as error:
        raise SourceError(f"syntax error: {error.msg}", error.lineno) from None
    except ValueError as error:
        raise SourceError(f"syntax error: {error}") from None
    except (RecursionError, MemoryError):  # the parser signals its own stack limit with MemoryError
        raise TooDeep from None
