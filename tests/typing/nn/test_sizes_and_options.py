"""The sizes and options that layers, losses and functional ops take."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn

STEPS = paddle.rand([2, 3, 4])
IMAGES = paddle.rand([1, 2, 4, 4])


def test_losses() -> None:
    logits, labels = paddle.rand([4, 3]), paddle.to_tensor([0, 1, 2, 0])
    check(assert_type(F.cross_entropy(logits, labels, ignore_index=-100, label_smoothing=0.1), Tensor), Tensor)
    check(assert_type(F.kl_div(F.log_softmax(logits), F.softmax(logits), reduction="batchmean"), Tensor), Tensor)
    check(assert_type(F.binary_cross_entropy_with_logits(logits, F.one_hot(labels, 3)), Tensor), Tensor)
    check(assert_type(nn.MSELoss(reduction="sum")(logits, logits), Tensor), Tensor)


def test_functional_image_ops() -> None:
    x = paddle.rand([1, 2, 4, 4])
    check(assert_type(F.interpolate(x, size=x.shape[2:], mode="bilinear", align_corners=False), Tensor), Tensor)
    check(assert_type(F.pad(x, [1, 1, 1, 1], mode="reflect"), Tensor), Tensor)
    check(assert_type(F.conv2d(x, paddle.rand([3, 2, 3, 3]), stride=(1, 1), padding=1), Tensor), Tensor)
    check(assert_type(F.max_pool2d(x, 2), Tensor), Tensor)
    check(assert_type(F.sigmoid(x), Tensor), Tensor)


def test_functional() -> None:
    x = paddle.ones([1, 2, 2, 2])
    check(assert_type(F.softplus(x, beta=2), Tensor), Tensor)
    check(assert_type(F.avg_pool1d(x[0], 2), Tensor), Tensor)
    check(assert_type(F.grid_sample(x, x, mode="nearest", padding_mode="border"), Tensor), Tensor)
    check(assert_type(F.scaled_dot_product_attention(x, x, x, is_causal=True), Tensor), Tensor)
    check(assert_type(paddle.compat.nn.functional.scaled_dot_product_attention(x, x, x), Tensor), Tensor)
    with pytest.raises(ValueError):
        F.grid_sample(x, x, padding_mode="boarder")  # error


def test_sizes_that_are_computed() -> None:
    check(assert_type(F.interpolate(IMAGES, scale_factor=(0.5, 0.5), antialias=False), Tensor), Tensor)
    check(assert_type(F.interpolate(IMAGES, paddle.shape(IMAGES)[2:], mode="bicubic"), Tensor), Tensor)
    check(assert_type(F.upsample(IMAGES, scale_factor=2.0), Tensor), Tensor)
    check(assert_type(nn.AdaptiveAvgPool2D((None, 1))(IMAGES), Tensor), Tensor)
    check(assert_type(F.sequence_mask(paddle.to_tensor([1, 2]), paddle.to_tensor(2)), Tensor), Tensor)
    check(assert_type(nn.Linear(np.int64(4), 2)(STEPS), Tensor), Tensor)
    check(assert_type(nn.InstanceNorm2D(2, data_format="NCHW")(IMAGES), Tensor), Tensor)


def test_wrong_a_layers_class_is_no_function() -> None:
    logits, labels = paddle.rand([2, 4]), paddle.to_tensor([0, 3])
    with pytest.raises(AssertionError):
        nn.Linear(logits, 4)  # error
    with pytest.raises(AssertionError):
        nn.Embedding(labels, 4)  # error
    with pytest.raises(AttributeError):
        nn.CrossEntropyLoss(logits, labels).item()  # error
    with pytest.raises(AttributeError):
        nn.Softmax(logits).argmax()  # error


def test_functional_aliases() -> None:
    x = paddle.rand([2, 4])
    check(assert_type(F.softmax(x, dim=-1), Tensor), Tensor)
    check(assert_type(F.normalize(x, p=2, dim=1), Tensor), Tensor)
    check(assert_type(F.dropout(input=x, p=0.1), Tensor), Tensor)
    check(assert_type(F.cross_entropy(x, target=paddle.to_tensor([0, 3])), Tensor), Tensor)


def test_options_that_belong_to_another_op() -> None:
    with pytest.raises(AssertionError):
        F.pad(IMAGES, [1, 1, 1, 1], mode="zeros")  # error
    with pytest.raises(ValueError):
        nn.Conv2D(2, 2, 3, padding_mode="constant")  # error
    with pytest.raises(ValueError):
        F.mse_loss(STEPS, STEPS, reduction="batchmean")  # error
    with pytest.raises(ValueError):
        nn.SimpleRNN(4, 4, activation="gelu")  # error
    with pytest.raises(ValueError):
        nn.initializer.calculate_gain("gelu")  # error


def test_wrong_conv_misses_kernel_size() -> None:
    with pytest.raises(TypeError):
        nn.Conv2D(3, 8)  # error


def test_wrong_loss_reduction() -> None:
    with pytest.raises(ValueError):
        F.mse_loss(paddle.ones([2]), paddle.ones([2]), reduction="avg")  # error


def test_wrong_native_linear_has_no_bias_keyword() -> None:
    with pytest.raises(TypeError):
        nn.Linear(4, 4, bias=False)  # error
