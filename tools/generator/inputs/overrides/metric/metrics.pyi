from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Literal, overload

import numpy.typing as npt
from typing_extensions import TypeAlias, TypeVar, Unpack

from generator.inputs.markers import amend, exact
from paddle import Tensor

# One float for one k, a list for several: the constructor sets this from `topk`.
_ScoreT = TypeVar("_ScoreT", default=Any, covariant=True)
_Values: TypeAlias = Tensor | npt.NDArray[Any]

class Metric:
    # `(*Any, **Any)` is the signature that every override is compatible with.
    @exact
    @abstractmethod
    def update(self, *args: Any, **kwargs: Any) -> Any: ...
    @exact
    def compute(self, *args: Any, **kwargs: Any) -> Any: ...
    @amend
    def name() -> str | list[str]: ...

# The constructors pass further arguments on to `Metric`, which takes none.
class Accuracy(Metric, Generic[_ScoreT]):
    total: list[float]
    count: list[int]
    @exact
    @overload
    def __init__(self: Accuracy[float], topk: tuple[int] = (1,), name: str | None = None) -> None: ...
    @overload
    def __init__(
        self: Accuracy[list[float]], topk: tuple[int, int, Unpack[tuple[int, ...]]], name: str | None = None
    ) -> None: ...
    @overload
    def __init__(self: Accuracy[Any], topk: Sequence[int], name: str | None = None) -> None: ...
    def compute(self, pred, label, *args: object) -> Tensor: ...
    def update(self, correct: _Values, *args: object) -> _ScoreT: ...
    def accumulate(self) -> _ScoreT: ...

class Precision:
    @exact
    def __init__(self, name: str = "precision") -> None: ...
    def update(self, preds: _Values, labels: _Values) -> None: ...

class Recall:
    @exact
    def __init__(self, name: str = "recall") -> None: ...
    def update(self, preds: _Values, labels: _Values) -> None: ...

class Auc:
    @exact
    def __init__(self, curve: Literal["ROC", "PR"] = "ROC", num_thresholds: int = 4095, name: str = "auc") -> None: ...
    def update(self, preds: _Values, labels: _Values) -> None: ...
