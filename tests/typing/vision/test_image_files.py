"""Images on disk. Nothing here downloads."""

import tempfile
from pathlib import Path
from typing import assert_type

import numpy as np
from PIL import Image
from typing_support import check

import paddle
from paddle import Tensor
from paddle.vision import transforms as T

PICTURE = Image.new("RGB", (8, 8))


def test_image_folder_on_disk() -> None:
    with tempfile.TemporaryDirectory() as tmp:
        (Path(tmp) / "cat").mkdir()
        Image.new("RGB", (4, 4)).save(Path(tmp) / "cat" / "0.png")
        folder = paddle.vision.datasets.DatasetFolder(tmp, transform=T.ToTensor())
        check(assert_type(folder.classes, list[str]), list[str])
        pixels, label = folder[0]
        check(assert_type(label, int), int)
        assert pixels.shape == [3, 4, 4]


def test_image_dataset_sample_is_usable() -> None:
    with tempfile.TemporaryDirectory() as root:
        (Path(root) / "cats").mkdir()
        Image.new("RGB", (4, 4)).save(Path(root) / "cats" / "a.png")
        folder = paddle.vision.datasets.DatasetFolder(root, transform=paddle.vision.transforms.ToTensor())
        picture, _ = folder[0]
        picture.unsqueeze(0)


def test_folders_take_paths_and_plain_functions(tmp_path: Path) -> None:
    PICTURE.save(tmp_path / "a.png")
    folder = paddle.vision.datasets.ImageFolder(tmp_path, transform=np.asarray, extensions=(".png", ".gif"))
    assert folder[0][0].shape == (8, 8, 3)
    check(assert_type(paddle.vision.image_load(tmp_path / "a.png", "pil"), Image.Image), Image.Image)


def test_reading_an_image_file(tmp_path: Path) -> None:
    Image.new("RGB", (2, 2)).save(tmp_path / "black.jpg")
    check(assert_type(paddle.vision.ops.read_file(str(tmp_path / "black.jpg")), Tensor), Tensor)
