from collections.abc import Callable, Iterable, Iterator
from typing import Any, overload

from typing_extensions import TypeAlias, TypeVar

from paddle.io.dataloader.dataset import _DatasetLike

_SampleT = TypeVar("_SampleT")
_CollateFn: TypeAlias = Callable[[Any], object]

class DataLoader:
    # Training loops use these as the classes that they passed in.
    dataset: Any
    batch_sampler: Any
    collate_fn: Any
    batch_size: int | Any
    @overload
    def __init__(
        self,
        dataset: _DatasetLike[_SampleT],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: Callable[[list[_SampleT]], object] | None = ...,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    @overload  # without batching, `collate_fn` gets one sample
    def __init__(
        self,
        dataset: _DatasetLike[_SampleT],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: None = ...,
        batch_size: None = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: Callable[[_SampleT], object] | None = ...,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __call__(self) -> Iterator[Any]: ...
