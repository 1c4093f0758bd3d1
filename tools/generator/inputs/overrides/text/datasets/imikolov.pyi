from collections import defaultdict
from collections.abc import Iterable

from typing_extensions import TypeAlias

_Counts: TypeAlias = defaultdict[str | bytes, int]

class Imikolov:
    def word_count(self, f: Iterable[str] | Iterable[bytes], word_freq: _Counts | None = ...) -> _Counts: ...
