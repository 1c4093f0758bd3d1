"""What a loader gives, by the type of its dataset's samples."""

from collections.abc import Iterator
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor
from paddle.io import DataLoader, Dataset, TensorDataset

Array = npt.NDArray[Any]
ARRAY: Array = np.zeros(3, "float32")


class Labelled(Dataset[Any]):
    def __getitem__(self, index: int) -> tuple[Array, int]:
        return ARRAY, index

    def __len__(self) -> int:
        return 2


def test_arrays_tensors_and_numbers_become_tensors() -> None:
    rows: list[dict[str, Array | float]] = [{"ids": ARRAY, "weight": 0.5}]
    for pair in DataLoader(Labelled(), batch_size=2):
        check(assert_type(pair, list[Tensor]), list[Tensor])
    for row in DataLoader(rows):
        check(assert_type(row, dict[str, Tensor]), dict[str, Tensor])
    for alone in DataLoader([ARRAY]):
        check(assert_type(alone, Tensor), Tensor)
    for features, _ in DataLoader(TensorDataset([paddle.ones([2, 3]), paddle.ones([2])])):
        with pytest.raises(AttributeError):
            features.unsqeeze(0)  # error


def test_strings_and_unknown_fields_stay_permissive() -> None:
    named: list[tuple[Array, str]] = [(ARRAY, "cat.png")]
    unknown: list[tuple[Array, Any]] = [(ARRAY, "cat.png")]
    for _, names in DataLoader(named):
        check(names[0].upper(), str)
    for _, (_, fields) in enumerate(DataLoader(unknown)):
        check(fields[0].upper(), str)


def test_a_collate_fn_or_no_batching_stays_permissive() -> None:
    def by_name(samples: list[tuple[Array, int]]) -> dict[str, Array]:
        return {"features": samples[0][0]}

    unknown: Any = by_name
    check(next(iter(DataLoader(Labelled(), collate_fn=by_name)))["features"], Tensor)
    check(next(iter(DataLoader(Labelled(), collate_fn=unknown)))["features"], Tensor)
    for _, label in DataLoader(Labelled(), batch_size=None):
        check(label.bit_length(), int)


def test_a_subclass_gives_what_it_likes() -> None:
    class Counting(DataLoader):
        def __init__(self) -> None:
            super().__init__(Labelled())

        def __iter__(self) -> Iterator[int]:
            yield from range(len(self))

    loaders: list[DataLoader] = [Counting(), DataLoader(Labelled())]
    assert list(loaders[0]) == [0, 1]
