from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, overload

from typing_extensions import TypeAlias, TypeVar

from paddle import Tensor
from paddle._typing.datasets import AnyDataset, ArrayDataset, DictDataset, TupleDataset
from paddle.io.dataloader.dataset import _DatasetLike

_CollateFn: TypeAlias = Callable[[Any], object]

_BatchT = TypeVar("_BatchT", default=Any, covariant=True)
_ItemT = TypeVar("_ItemT")

class DataLoader(Generic[_BatchT]):
    pin_memory: bool
    # Training loops use these as the classes that they passed in.
    dataset: Any
    batch_sampler: Any
    collate_fn: Any
    batch_size: int | Any
    @overload  # samples that are not annotated
    def __init__(
        self: DataLoader[Any],
        dataset: AnyDataset,
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int | None = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: _CollateFn | None = ...,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    @overload  # tuples become lists
    def __init__(
        self: DataLoader[list[Tensor]],
        dataset: TupleDataset,
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        *,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    @overload
    def __init__(
        self: DataLoader[dict[str, Tensor]],
        dataset: DictDataset,
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        *,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    @overload
    def __init__(
        self: DataLoader[Tensor],
        dataset: ArrayDataset,
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        *,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    @overload  # any other samples, or a `collate_fn`
    def __init__(
        self: DataLoader[Any],
        dataset: _DatasetLike[_ItemT],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: Callable[[list[_ItemT]], object] | None = ...,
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
        self: DataLoader[Any],
        dataset: _DatasetLike[_ItemT],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: None = ...,
        batch_size: None = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: Callable[[_ItemT], object] | None = ...,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    def __iter__(self) -> Iterator[_BatchT]: ...
    def __call__(self) -> Iterator[_BatchT]: ...
