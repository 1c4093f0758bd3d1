"""Optimizers, loaders, `Model` and small networks."""

import paddle
from paddle import nn
from paddle.quantization import observers


def _model() -> paddle.Model:
    net = nn.Linear(2, 2)
    model = paddle.Model(net)
    model.prepare(paddle.optimizer.SGD(0.1, net.parameters()), nn.MSELoss())
    return model


def _pairs() -> paddle.io.TensorDataset:
    return paddle.io.TensorDataset([paddle.ones([4, 2]), paddle.ones([4, 2])])


def fit() -> None:
    _model().fit(_pairs(), _pairs(), batch_size=2, epochs=1, save_dir="saved", verbose=1)


def evaluate() -> None:
    _model().evaluate(_pairs(), batch_size=2, verbose=1)


def predict() -> None:
    _model().predict(paddle.io.TensorDataset([paddle.ones([4, 2])]), batch_size=2)


def save_and_load() -> None:
    _model().save("model")
    _model().load("model")


def summaries() -> None:
    _model().summary((1, 2))
    paddle.summary(nn.Linear(2, 2), (1, 2))


def callbacks() -> None:
    used = [
        paddle.callbacks.ModelCheckpoint(1, "saved"),
        paddle.callbacks.EarlyStopping(patience=2, min_delta=0.5, save_best_model=False),
        paddle.callbacks.ReduceLROnPlateau(),
        paddle.callbacks.ProgBarLogger(2),
    ]
    _model().fit(_pairs(), _pairs(), batch_size=4, callbacks=used)


def loader() -> None:
    list(paddle.io.DataLoader(_pairs(), batch_size=2))


def optimizers() -> None:
    net = nn.Linear(2, 2)
    net(paddle.ones([2])).sum().backward()
    paddle.optimizer.Adamax(parameters=net.parameters()).step()
    paddle.optimizer.Lamb(parameters=net.parameters()).step()


def mixed_precision() -> None:
    paddle.amp.decorate(nn.Linear(2, 2), level="O1")
    scaler = paddle.amp.GradScaler()
    scaler.set_init_loss_scaling(2.0)
    scaler.set_incr_ratio(2.0)
    scaler.set_decr_ratio(0.5)
    scaler.set_incr_every_n_steps(2)
    scaler.set_decr_every_n_nan_or_inf(2)


def lenet() -> None:
    paddle.vision.models.LeNet(4)(paddle.ones([1, 1, 28, 28]))


def quantized_layers() -> None:
    layers, x = paddle.nn.quant.quant_layers, paddle.ones([2, 2])
    layers.FakeQuantAbsMax()(x)
    layers.FakeQuantMovingAverageAbsMax()(x)
    layers.MovingAverageAbsMaxScale()(x)
    layers.QuantizedLinear(nn.Linear(2, 2))(x)
    layers.QuantizedConv2D(nn.Conv2D(1, 1, 1))(x.reshape([1, 1, 2, 2]))


def meshes() -> None:
    mesh = paddle.distributed.ProcessMesh([0, 1], ["x"])
    mesh.get_dim_size(0)
    paddle.distributed.ProbabilityEntry(0.5), paddle.distributed.CountFilterEntry(2)


def schedule_of_ones_own() -> None:
    class Constant(paddle.optimizer.lr.LRScheduler):
        def get_lr(self) -> float:
            return self.base_lr

    Constant(0.5).step()


def quantization() -> None:
    config = paddle.quantization.QuantConfig(observers.AbsmaxObserver(8), observers.AbsmaxObserver(8))
    paddle.quantization.PTQ(config).quantize(nn.Sequential(nn.Linear(2, 2)).eval())(paddle.ones([2, 2]))


def minimizing() -> None:
    paddle.incubate.optimizer.functional.minimize_lbfgs(lambda x: (x * x).sum(), paddle.ones([2]), 2, 2)
