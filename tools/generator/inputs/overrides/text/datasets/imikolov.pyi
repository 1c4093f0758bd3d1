from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from typing_extensions import TypeAlias

_Counts: TypeAlias = defaultdict[str | bytes, int]

class Imikolov:
    data: list[tuple[Any, ...]]  # of ids, or of lists of them
    def word_count(self, f: Iterable[str] | Iterable[bytes], word_freq: _Counts | None = ...) -> _Counts: ...
