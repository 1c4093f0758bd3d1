"""The one notation for what holds in some releases of Paddle only.

A mark, such as `<3.1` or `>=3.0,!=3.2`, ends the line that it is about. It follows a semicolon, as in the entry
`"paddle.load; <3.1"` and the comment `# torch's spelling; <3.1`, or is a whole comment: `# <3.1`.
"""

from __future__ import annotations

import operator
import re

# Not `packaging.specifiers`, whose import would slow down every small check.
_COMPARE = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}
_CLAUSE = re.compile(rf"({'|'.join(_COMPARE)})(\d+\.\d+)")
_MARK = re.compile(rf"(?:; |  # )((?:{_CLAUSE.pattern},)*{_CLAUSE.pattern})$")


def split(line: str) -> tuple[str, str]:
    """The line without its mark, and the mark, which may be empty."""
    found = _MARK.search(line)
    return (line[: found.start()], found[1]) if found else (line, "")


def holds(mark: str, version: str) -> bool:
    """Whether the mark takes in that version's line of Paddle. An empty mark takes in all."""
    return all(_COMPARE[sign](_line(version), _line(bound)) for sign, bound in _CLAUSE.findall(mark))


def _line(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")[:2]))
