"""Datasets, samplers, collate functions and transforms, used and subclassed."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from PIL import Image
from typing_support import check

import paddle
from paddle import Tensor, io
from paddle.vision import ops, transforms as T

Array = npt.NDArray[Any]

PICTURE = Image.new("RGB", (8, 8))
ARRAY: Array = np.zeros((8, 8, 3), "uint8")
TENSOR = paddle.zeros([3, 8, 8])


class Words(io.Dataset[str]):
    def __getitem__(self, index: int) -> str:
        return "abcd"[index]

    def __len__(self) -> int:
        return 4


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
    io.DataLoader(Words(), collate_fn=pairs)  # wrong
    with pytest.raises(Exception):
        pairs(list[Any](Words()[index] for index in range(2)))


def test_a_loader_takes_lists_and_shows_its_parts() -> None:
    check(next(iter(io.DataLoader([ARRAY, ARRAY], batch_sampler=[[0, 1]]))), Tensor)
    loader = io.DataLoader(Words(), batch_sampler=io.DistributedBatchSampler(Words(), 2))
    loader.batch_sampler.set_epoch(1)
    check(assert_type(len(loader), int), int)
    with pytest.raises(Exception):
        loader[0]  # wrong
    with pytest.raises(Exception):
        next(loader)  # wrong


def test_samplers_of_ones_own() -> None:
    class Backwards(io.Sampler[int]):
        def __iter__(self) -> Iterator[int]:
            return reversed(range(len(self.data_source)))

    class Growing(io.BatchSampler):
        def __iter__(self) -> Iterator[list[int]]:
            for size in range(1, self.batch_size + 1):
                yield list(self.sampler)[:size]

    assert list(Growing(sampler=Backwards(Words()), batch_size=2)) == [[3], [3, 2]]


def test_transforms_keep_the_kind_of_image() -> None:
    check(assert_type(T.RandomCrop(4)(PICTURE), Image.Image), Image.Image)
    check(assert_type(T.CenterCrop(4)(ARRAY), Array), Array)
    check(assert_type(T.RandomHorizontalFlip()(TENSOR), Tensor), Tensor)
    check(assert_type(T.ColorJitter(brightness=(0.5, 1.0))(PICTURE), Image.Image), Image.Image)
    check(assert_type(T.hflip(TENSOR), Tensor), Tensor)
    check(assert_type(T.rotate(PICTURE, 10, fill=(1, 2, 3)), Image.Image), Image.Image)
    assert T.Resize(4)((PICTURE, 7))[1] == 7
    with pytest.raises(Exception):
        T.Resize(4)("cat.png")  # wrong


def test_transforms_that_change_the_kind() -> None:
    check(assert_type(T.Normalize(data_format="HWC")(PICTURE), Array), Array)
    check(assert_type(T.Normalize(127.5, 127.5)(TENSOR), Tensor), Tensor)
    check(assert_type(T.Transpose()(PICTURE), Array), Array)
    check(assert_type(T.normalize(ARRAY, np.ones(3), np.ones(3), "HWC"), Array), Array)
    check(assert_type(T.to_tensor(ARRAY), Tensor), Tensor)


def test_transforms_of_ones_own() -> None:
    class Brightness(T.BaseTransform[Array, float]):
        def _apply_image(self, img: Array) -> float:
            return float(img.mean())

    class Shift(T.BaseTransform):
        def _get_params(self, inputs: tuple[Array, Array]) -> dict[str, int]:
            return {"by": 1}

        def _apply_image(self, image: Array) -> Array:
            return np.roll(image, self.params["by"])

        def _apply_points(self, points: Array) -> Array:
            return np.add(points, self.params["by"])

    check(assert_type(Brightness()(ARRAY), float), float)
    _, points = Shift(keys=["image", "points"])((ARRAY, np.zeros(2)))
    assert points.sum() == 2
    pipeline: T.Compose[Image.Image, Tensor] = T.Compose([T.Resize(4), lambda image: image.convert("L"), T.ToTensor()])
    check(assert_type(pipeline(PICTURE), Tensor), Tensor)


def test_folders_take_paths_and_plain_functions(tmp_path: Path) -> None:
    PICTURE.save(tmp_path / "a.png")
    folder = paddle.vision.datasets.ImageFolder(tmp_path, transform=np.asarray, extensions=(".png", ".gif"))
    assert folder[0][0].shape == (8, 8, 3)
    check(assert_type(paddle.vision.image_load(tmp_path / "a.png", "pil"), Image.Image), Image.Image)


def test_detection_results() -> None:
    found = ops.yolo_box(paddle.rand([1, 7, 2, 2]), paddle.to_tensor([[8, 8]], "int32"), [2, 2], 2, 0.1, 4)
    boxes, scores = check(assert_type(found, tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    kept = ops.matrix_nms(boxes, scores.transpose([0, 2, 1]), 0.0, 0.0, 4, 4)
    check(assert_type(kept, tuple[Tensor, Tensor, None]), tuple[Tensor, Tensor, None])
    block = ops.ConvNormActivation(3, 2, norm_layer=None)
    check(assert_type(block(TENSOR[None]), Tensor), Tensor)


def test_audio_windows_and_files(tmp_path: Path) -> None:
    check(assert_type(paddle.audio.functional.get_window(("kaiser", 3.0), 8), Tensor), Tensor)
    check(assert_type(paddle.hann_window(8), Tensor), Tensor)
    paddle.audio.save("tone.wav", paddle.zeros([1, 80]), 8000)
    check(assert_type(paddle.audio.load(tmp_path / "tone.wav"), tuple[Tensor, int]), tuple[Tensor, int])
    with pytest.raises(Exception):
        paddle.audio.functional.get_window("kaiser", 8)  # wrong
