from collections.abc import Collection, Mapping

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import AmpLevel, DTypeLike, PlaceLike
from paddle.base.core import _Scope
from paddle.static import Program
from paddle.static.amp import AutoMixedPrecisionLists

@amend
def cast_model_to_fp16(
    program: Program, amp_lists: AutoMixedPrecisionLists | None, dest_type: DTypeLike, level: AmpLevel
) -> set[str]: ...
@amend
def cast_parameters_to_fp16(
    place: PlaceLike,
    program: Program,
    scope: _Scope | None,
    to_fp16_var_names: Collection[str] | None,
    dest_type: DTypeLike,
    master_weights: Mapping[str, Tensor],
): ...
