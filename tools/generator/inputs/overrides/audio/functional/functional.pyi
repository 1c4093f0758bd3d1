from typing import Literal

from generator.inputs.markers import amend

@amend
def compute_fbank_matrix(norm: Literal["slaney"] | float | None): ...
