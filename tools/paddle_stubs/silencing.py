"""The comment `# paddle-stubs: ignore[code]`, which silences a code on its line."""

from __future__ import annotations

import io
import re
import tokenize
from functools import lru_cache

_SILENCER = re.compile(r"#\s*paddle-stubs:\s*ignore\s*\[([^\]]*)\]")


@lru_cache(maxsize=16)
def silenced(text: str) -> frozenset[tuple[int, str]]:
    """Each line of the Python source `text`, counted from 1, with each code that is silenced there."""
    tokens = tokenize.generate_tokens(io.StringIO(text).readline) if _SILENCER.search(text) else ()
    comments = [token for token in tokens if token.type == tokenize.COMMENT]
    listed = [(token.start[0], codes) for token in comments for codes in _SILENCER.findall(token.string)]
    return frozenset((line, code.strip()) for line, codes in listed for code in codes.split(","))
