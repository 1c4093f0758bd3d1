"""`paddle.Model`, its callbacks and the metrics."""

from typing import Any, assert_type

import numpy as np
import numpy.typing as npt
import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn, optimizer

ROWS = paddle.rand([4, 3])
LABELS = paddle.to_tensor([[0], [1], [1], [0]])


class MeanError(paddle.metric.Metric):
    def __init__(self) -> None:
        super().__init__()
        self.errors: list[float] = []

    def compute(self, scores: Tensor, labels: Tensor) -> Tensor:
        return (scores.argmax(axis=1) - labels.flatten()).abs()

    def update(self, errors: npt.NDArray[np.int64]) -> float:
        self.errors.append(float(errors.mean()))
        return self.errors[-1]

    def accumulate(self) -> float:
        return sum(self.errors) / len(self.errors)

    def reset(self) -> None:
        self.errors.clear()

    def name(self) -> str:
        return "error"


class StopEarly(paddle.callbacks.Callback):
    def on_epoch_end(self, epoch: int, logs: dict[str, Any] | None = None) -> None:
        self.model.stop_training = logs is not None and logs["error"] < self.params["epochs"]


def test_metrics() -> None:
    scores, labels = paddle.rand([4, 3]), paddle.to_tensor([[0], [1], [2], [0]])
    check(assert_type(paddle.metric.accuracy(scores, labels, k=2), Tensor), Tensor)
    top1 = paddle.metric.Accuracy()
    top1.update(top1.compute(scores, labels))
    assert top1.accumulate() >= 0.0
    precision = paddle.metric.Precision()
    precision.update(np.array([0.9, 0.2]), np.array([1, 0]))
    check(assert_type(precision.accumulate(), float), float)


def test_accuracy_follows_topk() -> None:
    one, two = paddle.metric.Accuracy(), paddle.metric.Accuracy(topk=(1, 2))
    check(assert_type(one.update(one.compute(ROWS, LABELS).numpy()), float), float)
    check(assert_type(one.accumulate(), float), float)
    check(assert_type(two.accumulate(), list[float]), list[float])


def test_the_high_level_model() -> None:
    data = paddle.io.TensorDataset([ROWS, LABELS])
    model = paddle.Model(nn.Linear(3, 2), paddle.static.InputSpec([None, 3], name="rows"))
    metrics = [paddle.metric.Accuracy(), MeanError()]
    model.prepare(optimizer.SGD(parameters=model.parameters()), nn.CrossEntropyLoss(), metrics)
    model.fit(data, batch_size=2, epochs=2, verbose=0, callbacks=[StopEarly(), paddle.callbacks.LRScheduler()])
    assert model.stop_training
    assert model.evaluate(paddle.io.DataLoader(data), verbose=0)["loss"][0] > 0
    losses, _ = model.train_batch([ROWS], [LABELS])
    assert losses[0] > 0
    stacked = model.predict(paddle.io.TensorDataset([ROWS]), stack_outputs=True, verbose=0)
    check(assert_type(stacked, list[npt.NDArray[Any]]), list[npt.NDArray[Any]])
    batches = model.predict(paddle.io.TensorDataset([ROWS]), verbose=0)
    check(assert_type(batches, list[tuple[npt.NDArray[Any], ...]]), list[tuple[npt.NDArray[Any], ...]])
    assert paddle.summary(model.network, (None, 3))["total_params"] == 8
    check(assert_type(paddle.flops(model.network, (1, 3)), int), int)


def test_a_metric_must_be_complete() -> None:
    with pytest.raises(TypeError):
        paddle.metric.Metric()  # error
