from collections.abc import Callable, Sequence
from typing import TypeVar

from typing_extensions import ParamSpec, TypeAlias

from generator.inputs.markers import amend
from paddle.base.core import Placement

_P = ParamSpec("_P")
_T = TypeVar("_T")
_Placements: TypeAlias = Sequence[Sequence[Placement] | None]

@amend
def local_map(
    func: Callable[_P, _T], out_placements: _Placements, in_placements: _Placements | None
) -> Callable[_P, _T]: ...
