from collections.abc import Callable
from typing import ClassVar

class WeightGradStore:
    enabled: ClassVar[bool]
    @classmethod
    def put(cls, func: Callable[[], object]) -> None: ...
