"""The models of `paddle.vision`, and its ops for detection."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn
from paddle.vision import models, ops

TENSOR = paddle.zeros([3, 8, 8])


def test_replacing_a_resnet_head() -> None:
    net = models.resnet18(pretrained=False, num_classes=10)
    check(assert_type(net, models.ResNet), models.ResNet)
    net.fc = nn.Linear(net.fc.weight.shape[0], 2)
    net.eval()
    check(assert_type(net(paddle.rand([1, 3, 32, 32])), Tensor), Tensor)


def test_detection_ops() -> None:
    boxes = paddle.to_tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 1.0, 4.0, 4.0]])
    check(assert_type(ops.nms(boxes, 0.5, scores=paddle.to_tensor([0.9, 0.8])), Tensor), Tensor)
    per_image = paddle.to_tensor([2], dtype="int32")
    check(assert_type(ops.roi_align(paddle.rand([1, 2, 8, 8]), boxes, per_image, output_size=(2, 2)), Tensor), Tensor)


def test_detection_results() -> None:
    found = ops.yolo_box(paddle.rand([1, 7, 2, 2]), paddle.to_tensor([[8, 8]], "int32"), [2, 2], 2, 0.1, 4)
    boxes, scores = check(assert_type(found, tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    kept = ops.matrix_nms(boxes, scores.transpose([0, 2, 1]), 0.0, 0.0, 4, 4)
    check(assert_type(kept, tuple[Tensor, Tensor, None]), tuple[Tensor, Tensor, None])
    block = ops.ConvNormActivation(3, 2, norm_layer=None)
    check(assert_type(block(TENSOR[None]), Tensor), Tensor)


def test_wrong_resnet_keyword() -> None:
    with pytest.raises(TypeError):
        models.resnet18(n_classes=10)  # error


def test_wrong_roi_align_misses_boxes_num() -> None:
    with pytest.raises(TypeError):
        ops.roi_align(paddle.rand([1, 2, 8, 8]), paddle.rand([1, 4]), output_size=2)  # error
