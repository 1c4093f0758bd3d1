from generator.inputs.markers import amend
from paddle._typing import PlaceLike

@amend
def is_float16_supported(device: PlaceLike | None): ...
@amend
def is_bfloat16_supported(device: PlaceLike | None): ...
