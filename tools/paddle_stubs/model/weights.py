"""Make an untrained model give numbers that are worth comparing. Only the child's copy of the model is changed."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

import paddle
from paddle_stubs.model.calls import is_builtin

_TINY = 1e-4  # a layer scale starts at about this or less


def move_from_zero(layers: Iterable[Any]) -> None:
    """A gate or a last layer that starts at zero hides all that comes before it.

    The biases of Paddle's layers stay, since they would drown a small signal.
    """
    random = np.random.default_rng(0)
    for layer in layers:
        for name, weight in layer._parameters.items():
            if _starts_at_zero(weight) and not ("bias" in name and is_builtin(layer)):
                shape = tuple(weight.shape)
                values = random.uniform(0.1, 0.5, shape)
                if sum(size > 1 for size in shape) > 1:
                    values *= random.choice([-1, 1], shape) / math.sqrt(math.prod(shape) / min(shape[:2]))
                weight.set_value(paddle.to_tensor(values).astype(weight.dtype))


def _starts_at_zero(weight: Any) -> bool:
    if weight is None or weight.stop_gradient or not weight._is_initialized() or 0 in weight.shape:
        return False
    if not paddle.is_floating_point(weight) or abs(weight.item(0)) > _TINY:
        return False
    values = weight.astype("float32").numpy()
    return bool(values.min() == values.max())


def fit_norm(layer: Any, x: Any) -> Any:
    """Give a batch norm that has seen no data the scale of its first input. Returns the tensor that was changed.

    It gets one variance for all channels and no mean. The statistics of each channel in so small a batch would blow up
    any other input, and the errors of rounding too.
    """
    mean, variance = layer._parameters.get("_mean"), layer._parameters.get("_variance")
    if mean is None or variance is None or layer.training or not isinstance(x, paddle.Tensor) or 0 in x.shape:
        return None
    if mean.numpy().any() or (variance.numpy() != 1).any() or not paddle.is_floating_point(x):
        return None
    square = float(x.detach().astype("float32").square().mean())
    if not 0 < square < math.inf:
        return None
    variance.set_value(paddle.full_like(variance, square))
    return variance
