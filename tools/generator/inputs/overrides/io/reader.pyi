from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Protocol, overload, type_check_only

import numpy as np
from typing_extensions import TypeAlias, TypeVar, Unpack

from paddle import Tensor
from paddle._typing.matching import Unannotated
from paddle.io.dataloader.dataset import _DatasetLike

_CollateFn: TypeAlias = Callable[[Any], object]

_BatchT = TypeVar("_BatchT", default=Any, covariant=True)
_SampleT = TypeVar("_SampleT", covariant=True)
_ItemT = TypeVar("_ItemT")

_Stackable: TypeAlias = Tensor | np.ndarray[Any, Any] | np.number[Any] | complex
_Rest: TypeAlias = tuple[object, ...]
# Samples that pass for stackable, although some of their fields may be strings.
_Unsure: TypeAlias = (
    Unannotated
    | bytes
    | Sequence[Unannotated]
    | Mapping[Any, Unannotated]
    | tuple[Unannotated, Unpack[_Rest]]
    | tuple[object, Unannotated, Unpack[_Rest]]
    | tuple[object, object, Unannotated, Unpack[_Rest]]
    | tuple[Unpack[_Rest], Unannotated]
)

@type_check_only
class _Samples(Protocol[_SampleT]):
    def __getitem__(self, index: int, /) -> _SampleT: ...

class DataLoader(Generic[_BatchT]):
    pin_memory: bool
    # Training loops use these as the classes that they passed in.
    dataset: Any
    batch_sampler: Any
    collate_fn: Any
    batch_size: int | Any
    @overload  # a `collate_fn` of unknown type, which the next overloads would take for None
    def __init__(
        self: DataLoader[Any],
        dataset: _Samples[object],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        *,
        collate_fn: Unannotated,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    @overload  # samples that are not known well enough
    def __init__(
        self: DataLoader[Any],
        dataset: _Samples[_Unsure],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: None = ...,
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
        dataset: _Samples[_Stackable],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: None = ...,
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
        dataset: _Samples[Sequence[_Stackable]],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: None = ...,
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
        dataset: _Samples[Mapping[str, _Stackable]],
        feed_list=...,
        places=...,
        return_list=...,
        batch_sampler: Iterable[Iterable[object]] | None = ...,
        batch_size: int = ...,
        shuffle=...,
        drop_last=...,
        collate_fn: None = ...,
        num_workers=...,
        use_buffer_reader=...,
        reader_buffer_size=...,
        prefetch_factor=...,
        use_shared_memory=...,
        timeout=...,
        worker_init_fn: Callable[[int], object] | None = ...,
        persistent_workers=...,
    ) -> None: ...
    @overload  # with strings, nested fields or a `collate_fn`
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
