"""The file in which a project names its profile. Teams commit it, so every later release has to read it."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from dataclasses import dataclass
from pathlib import Path

NAME = "paddle_stubs_profile.pyi"
DEFAULT = "standard"
PROFILES = {
    "gradual": "for existing code: takes any str for an option, and is lenient about calls of layers",
    "standard": "checks options, dtypes and calls of layers",
    "strict": "also reports unknown attributes of layers, and a grad or bias that may be None",
}

_PACKAGE = "paddle_stubs.profiles."
# A file with other words counts as changed, so a new wording has to recognise this one too.
_COMMENT = """\
# The profile of paddle-stubs for this project, which type checkers read.
# Commit this file. `paddle-stubs profile NAME` rewrites it.
"""
_WAIVER = "# noqa: F403"  # which ruff removes where that rule is off


@dataclass(frozen=True)
class Choice:
    profile: str | None  # as the file names it, known or not
    is_changed: bool  # whether rewriting the file would lose something of the user's


def content(profile: str) -> bytes:
    return f"{_COMMENT}from {_PACKAGE}{profile} import *  {_WAIVER}\n".encode()


def read(path: Path) -> Choice:
    """Line ends, a BOM, spacing and the wrapping of comments are no change."""
    source = path.read_bytes()
    try:
        body = ast.parse(source).body
        tokens = list(tokenize.tokenize(io.BytesIO(source).readline))
    except (SyntaxError, ValueError, tokenize.TokenError):
        return Choice(None, is_changed=True)
    named = [profile for node in body if (profile := _imported_profile(node))]
    words = _words("".join(token.string for token in tokens if token.type == tokenize.COMMENT))
    is_ours = len(body) == len(named) == 1 and words.removesuffix(_words(_WAIVER)) in ("", _words(_COMMENT))
    return Choice(named[-1] if named else None, is_changed=not is_ours or path.is_symlink())


def _imported_profile(node: ast.stmt) -> str | None:
    if isinstance(node, ast.ImportFrom) and node.module and not node.level and node.names[0].name == "*":
        return node.module.removeprefix(_PACKAGE) if node.module.startswith(_PACKAGE) else None
    return None


def _words(comments: str) -> str:
    return re.sub(r"[\s#]", "", comments)
