from typing import SupportsIndex

from paddle import Tensor
from paddle.io import Dataset

class AudioClassificationDataset(Dataset[tuple[Tensor, int]]):
    def __getitem__(self, idx: SupportsIndex) -> tuple[Tensor, int]: ...
