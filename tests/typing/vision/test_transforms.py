"""Transforms, used and subclassed."""

from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from PIL import Image
from typing_support import check

import paddle
from paddle import Tensor
from paddle.vision import transforms as T

Array = npt.NDArray[Any]

PICTURE = Image.new("RGB", (8, 8))
ARRAY: Array = np.zeros((8, 8, 3), "uint8")
TENSOR = paddle.zeros([3, 8, 8])


def test_augmentation_pipeline() -> None:
    pipeline = T.Compose(
        [
            T.RandomResizedCrop(8, scale=(0.5, 1.0)),
            T.RandomHorizontalFlip(0.5),
            T.ColorJitter(0.2, 0.2, 0.2),
            T.ToTensor(),
            T.Normalize(mean=[0.5, 0.5, 0.5], std=[0.2, 0.2, 0.2]),
        ]
    )
    assert pipeline(Image.new("RGB", (16, 16))).shape == [3, 8, 8]


def test_transform_objects_know_their_output() -> None:
    picture = Image.new("RGB", (16, 16))
    check(assert_type(T.ToTensor()(picture), Tensor), Tensor)
    check(assert_type(T.Resize((8, 8), interpolation="bicubic")(picture), Image.Image), Image.Image)


def test_transforms_keep_the_kind_of_image() -> None:
    check(assert_type(T.RandomCrop(4)(PICTURE), Image.Image), Image.Image)
    check(assert_type(T.CenterCrop(4)(ARRAY), Array), Array)
    check(assert_type(T.RandomHorizontalFlip()(TENSOR), Tensor), Tensor)
    check(assert_type(T.ColorJitter(brightness=(0.5, 1.0))(PICTURE), Image.Image), Image.Image)
    check(assert_type(T.hflip(TENSOR), Tensor), Tensor)
    check(assert_type(T.rotate(PICTURE, 10, fill=(1, 2, 3)), Image.Image), Image.Image)
    assert T.Resize(4)((PICTURE, 7))[1] == 7
    with pytest.raises(TypeError):
        T.Resize(4)("cat.png")  # error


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


def test_custom_transform_without_type_arguments() -> None:
    class Halve(paddle.vision.transforms.BaseTransform):
        def _apply_image(self, image: Any) -> Any:
            return image / 2

    Halve()(np.ones((2, 2, 3)))


def test_wrong_compose_takes_one_list() -> None:
    with pytest.raises(TypeError):
        T.Compose(T.Resize(8), T.ToTensor())  # error


def test_wrong_resize_interpolation() -> None:
    with pytest.raises(KeyError):
        T.resize(Image.new("RGB", (4, 4)), 8, interpolation="linear")  # error


def test_compose_takes_any_callable_but_the_class_of_a_transform() -> None:
    T.Compose([T.Resize(4), np.asarray, lambda image: image / 255, paddle.to_tensor, paddle.nn.ReLU()])(PICTURE)
    with pytest.raises(TypeError):
        T.Compose([T.ToTensor, T.Normalize([0.5], [0.5])])(ARRAY)  # error
