from typing import Any, SupportsIndex

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.io import Dataset

class AudioClassificationDataset(Dataset[tuple[Tensor, int]]):
    sample_rate: int | Any
    feat_config: dict[str, Any]
    @amend
    def __init__(**kwargs: object): ...
    def __getitem__(self, idx: SupportsIndex) -> tuple[Tensor, int]: ...
