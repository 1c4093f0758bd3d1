"""Read from a type test on which lines each checker must report an error.

Every checker must report a line marked `# wrong`, and no other line. `# limit: ty, pyrefly - reason`
turns that round for the checkers it names, so a limit that has been lifted is noticed.
"""

from __future__ import annotations

import io
import re
import tokenize
from collections.abc import Iterable

from harness.checkers import CHECKERS, Diagnostic

_LIMIT = re.compile(r"limit: (?P<checkers>\w+(?:, \w+)*) - \S.*")


def expected_lines(source: str, checker: str) -> set[int]:
    lines: set[int] = set()
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            line = token.start[0]
            for remark in map(str.strip, token.string.split("#")):
                if remark == "wrong" or (remark.startswith("limit:") and checker in _limited(remark, line)):
                    lines ^= {line}
    return lines


def _limited(remark: str, line: int) -> list[str]:
    found = _LIMIT.fullmatch(remark)
    named = found["checkers"].split(", ") if found else []
    if not named or not set(named) <= set(CHECKERS):
        raise ValueError(f"line {line}: write `# limit: CHECKER, ... - reason` with checkers from {CHECKERS}")
    return named


def disagreements(source: str, checker: str, reported: Iterable[Diagnostic]) -> list[str]:
    """One message for each unexpected error in `reported`, and for each expected one that it lacks."""
    expected, text = expected_lines(source, checker), source.splitlines()
    errors = list(reported)
    found = [(error.line, f"[{error.code}] {error.message}") for error in errors if error.line not in expected]
    found += [(line, f"not reported: {text[line - 1].strip()}") for line in expected - {e.line for e in errors}]
    return [f"line {line}: {message}" for line, message in sorted(found)]
