from collections.abc import Sequence
from typing import Any, Literal

import numpy.typing as npt

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def nce(
    input: Tensor,
    label: Tensor,
    num_total_classes: int,
    sample_weight: Tensor | None,
    num_neg_samples: int | None,
    sampler: Literal["uniform", "log_uniform", "custom_dist"],
    custom_dist: Sequence[float] | npt.NDArray[Any] | None,
    seed: int,
) -> Tensor: ...
