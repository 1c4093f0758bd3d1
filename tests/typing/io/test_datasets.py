"""Datasets, used and subclassed."""

from collections.abc import Iterator
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, io
from paddle.io import Dataset

Array = npt.NDArray[Any]

ARRAY: Array = np.zeros((8, 8, 3), "uint8")


class Words(io.Dataset[str]):
    def __getitem__(self, index: int) -> str:
        return "abcd"[index]

    def __len__(self) -> int:
        return 4


def test_typed_map_dataset() -> None:
    class Squares(io.Dataset[tuple[Tensor, int]]):
        def __getitem__(self, idx: int) -> tuple[Tensor, int]:
            return paddle.full([2], idx * idx), idx % 2

        def __len__(self) -> int:
            return 6

    check(assert_type(io.Subset(Squares(), [0, 2])[1], tuple[Tensor, int]), tuple[Tensor, int])
    check(assert_type(io.ConcatDataset([Squares(), Squares()])[7], tuple[Tensor, int]), tuple[Tensor, int])
    for features, labels in io.DataLoader(Squares(), batch_size=2, shuffle=True):
        assert features.shape[0] == labels.shape[0]


def test_streaming_dataset() -> None:
    class Counter(io.IterableDataset[int]):
        def __iter__(self) -> Iterator[int]:
            worker = io.get_worker_info()
            yield from range(0 if worker is None else worker.id, 4)

    assert sum(1 for _ in io.DataLoader(Counter(), batch_size=2)) == 2


def test_tensor_dataset_and_random_split() -> None:
    full = io.TensorDataset([paddle.rand([10, 3]), paddle.arange(10)])
    train, held_out = io.random_split(full, [8, 2])
    check(assert_type(len(train), int), int)
    features, _ = held_out[0]
    check(assert_type(features, Tensor), Tensor)


def test_splits_keep_the_sample_type() -> None:
    train, _ = io.random_split(Words(), [0.75, 0.25])
    check(assert_type(train, io.Subset[str]), io.Subset[str])
    check(assert_type(io.Subset(Words(), np.arange(2))[0], str), str)
    check(assert_type(io.Subset([1, 2, 3], range(2))[0], int), int)
    check(assert_type(io.ConcatDataset([train, Words()])[0], str), str)


def test_datasets_without_type_arguments() -> None:
    class Records(io.Dataset):
        def __getitem__(self, key: str) -> dict[str, int]:
            return {key: 1}

    class Stream(io.IterableDataset):
        def __iter__(self) -> Iterator[Array]:
            yield ARRAY

        def __len__(self) -> int:
            return 1

    assert Records()["a"] == {"a": 1}
    assert sum(1 for _ in io.ChainDataset([Stream(), Stream()])) == 2 * len(Stream())


def test_dataset_is_sized_and_iterable() -> None:
    def summarise(samples: Dataset[Any]) -> int:
        return len(samples) + sum(1 for _ in samples)

    summarise(paddle.io.TensorDataset([paddle.ones([2, 1])]))


def test_wrong_tensor_dataset_takes_one_list() -> None:
    with pytest.raises(TypeError):
        io.TensorDataset(paddle.rand([4, 2]), paddle.arange(4))  # error
