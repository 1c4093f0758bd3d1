"""Static graphs."""

import paddle
from paddle import static


def _image() -> paddle.Tensor:
    paddle.enable_static()
    return static.data("image", [2, 2, 4, 4])


def gradients() -> None:
    loss = static.nn.fc(_image(), 2).mean()
    static.append_backward(loss)


def branches() -> None:
    image = _image()
    static.nn.case([(image.mean() > 0, lambda: image + 1)], lambda: image + 2)
    static.nn.switch_case(paddle.ones([1], "int32"), [lambda: image + 1, lambda: image + 2])
