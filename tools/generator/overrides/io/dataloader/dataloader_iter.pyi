from typing import Any

from typing_extensions import Self

class _DataLoaderIterBase:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Any: ...  # what `collate_fn` gave, with tensors for arrays and lists for tuples
    def __len__(self) -> int: ...
