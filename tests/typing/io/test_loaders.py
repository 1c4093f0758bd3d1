"""Loaders, samplers and collate functions."""

from collections.abc import Iterator, Sequence
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, io
from paddle.io import DataLoader, IterableDataset, get_worker_info

Array = npt.NDArray[Any]

ARRAY: Array = np.zeros((8, 8, 3), "uint8")


class Words(io.Dataset[str]):
    def __getitem__(self, index: int) -> str:
        return "abcd"[index]

    def __len__(self) -> int:
        return 4


def test_loader_default_batches_unpack() -> None:
    class Pairs(IterableDataset[tuple[float, int]]):
        def __iter__(self) -> Iterator[tuple[float, int]]:
            yield 0.5, 1

    for feature, label in DataLoader(Pairs()):
        feature.astype("float32") + label.astype("float32")


def test_collate_fn_gets_a_list_of_samples() -> None:
    def codes(batch: list[str]) -> Array:
        return np.array([ord(letter) for letter in batch])

    def count(batch: Sequence[object]) -> dict[str, Array]:
        return {"size": np.array(len(batch))}

    def code(letter: str) -> Array:
        return np.array([ord(letter)])

    def pairs(batch: list[tuple[Tensor, int]]) -> Tensor:
        return paddle.stack([features for features, _ in batch])

    check(next(iter(io.DataLoader(Words(), batch_size=2, collate_fn=codes))), Tensor)
    check(next(iter(io.DataLoader(Words(), collate_fn=count)))["size"], Tensor)
    check(next(iter(io.DataLoader(Words(), batch_size=None, collate_fn=code))), Tensor)
    check(next(iter(io.DataLoader(Words(), collate_fn=lambda batch: codes(batch[:1])))), Tensor)
    io.DataLoader(Words(), collate_fn=pairs)  # error
    with pytest.raises(ValueError):
        pairs(list[Any](Words()[index] for index in range(2)))


def test_a_loader_takes_lists_and_shows_its_parts() -> None:
    check(next(iter(io.DataLoader([ARRAY, ARRAY], batch_sampler=[[0, 1]]))), Tensor)
    loader = io.DataLoader(Words(), batch_sampler=io.DistributedBatchSampler(Words(), 2))
    loader.batch_sampler.set_epoch(1)
    check(assert_type(len(loader), int), int)
    with pytest.raises(TypeError):
        loader[0]  # error
    with pytest.raises(TypeError):
        next(loader)  # error


def test_weighted_batch_sampler() -> None:
    data = io.TensorDataset([paddle.rand([4, 2])])
    sampler = io.WeightedRandomSampler(np.array([0.1, 0.2, 0.3, 0.4]), num_samples=4)
    batches = io.BatchSampler(sampler=sampler, batch_size=2)
    for indices in batches:
        check(assert_type(indices, list[int]), list[int])
    assert len(io.DataLoader(data, batch_sampler=batches)) == 2


def test_sharded_and_random_samplers() -> None:
    data = io.TensorDataset([paddle.rand([8, 2])])
    sharded = io.DistributedBatchSampler(data, batch_size=2, num_replicas=2, rank=0, shuffle=True)
    sharded.set_epoch(1)
    check(assert_type(next(iter(io.RandomSampler(data))), int), int)
    check(assert_type(len(io.SequenceSampler(data)), int), int)


def test_samplers_of_ones_own() -> None:
    class Backwards(io.Sampler[int]):
        def __iter__(self) -> Iterator[int]:
            return reversed(range(len(self.data_source)))

    class Growing(io.BatchSampler):
        def __iter__(self) -> Iterator[list[int]]:
            for size in range(1, self.batch_size + 1):
                yield list(self.sampler)[:size]

    assert list(Growing(sampler=Backwards(Words()), batch_size=2)) == [[3], [3, 2]]


def test_wrong_loader_sampler_keyword() -> None:
    data = io.TensorDataset([paddle.rand([4, 2])])
    with pytest.raises(TypeError):
        io.DataLoader(data, sampler=io.RandomSampler(data))  # error


def test_wrong_worker_info_in_the_main_process() -> None:
    with pytest.raises(AttributeError):
        get_worker_info().id  # error
