from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
import numpy.typing as npt

from generator.inputs.markers import amend
from paddle._typing import NestedNumericSequence

class ProcessMesh:
    @amend
    def __init__(
        mesh: npt.NDArray[np.integer[Any]] | NestedNumericSequence | None, process_ids: Iterable[SupportsIndex] | None
    ): ...
    @property
    def shape(self) -> list[int]: ...
    @property
    def process_ids(self) -> list[int]: ...
    def __eq__(self, other: object) -> bool: ...
    def __ne__(self, other: object) -> bool: ...
