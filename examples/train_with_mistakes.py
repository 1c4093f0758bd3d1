"""train.py with mistakes added. Each marked line raises when it runs, and a checker reports it before that."""

import tempfile
from pathlib import Path

import numpy as np

import paddle
import paddle.nn.functional as F
from paddle import Tensor, nn
from paddle.io import DataLoader, Dataset

SIDE = 8


class Bars(Dataset[tuple[Tensor, int]]):
    """Noisy images with one bright row (label 0) or column (label 1)."""

    def __init__(self, size: int, seed: int) -> None:
        random = np.random.default_rng(seed)
        images = random.normal(0, 0.3, (size, 1, SIDE, SIDE))
        for index, image in enumerate(images):
            plane = image[0].T if index % 2 else image[0]
            plane[random.integers(SIDE)] += 1
        self.images = paddle.to_tensor(images, dtype="flaot32")  # error: no such dtype

    def __len__(self) -> int:
        return self.images.shape[0]

    def __getitem__(self, index: int) -> tuple[Tensor, int]:
        return self.images[index], index % 2


class Net(nn.Layer):
    def __init__(self, width: int = 8) -> None:
        super().__init__()
        self.conv = nn.Conv2D(1, width, kernel_size=3, padding=1)
        self.norm = nn.BatchNorm2D(width, affine=True)  # error: torch's keyword, which this layer lacks
        self.head = nn.Linear(width, 2, weight_attr=nn.initializer.XavierUniform())

    def forward(self, images: Tensor) -> Tensor:
        features = F.relu(self.norm(self.conv(images)))
        pooled = F.adaptive_max_pool2d(features, 1)
        return self.head(pooled.flaten(1))  # error: Tensor has no such method


@paddle.no_grad()
def accuracy(net: Net, data: Bars) -> float:
    net.eval()
    correct = 0
    for images, labels in DataLoader(data, batch_size=64):
        guesses = net(images).topk(1).squeeze(1)  # error: topk gives values and indices
        correct += int((guesses == labels).sum())
    return correct / len(data)


def train(net: Net, data: Bars, epochs: int) -> None:
    schedule = paddle.optimizer.lr.CosineAnnealingDecay(0.03, T_max=epochs)
    optimizer = paddle.optimizer.AdamW(schedule, parameters=net.parameters())
    for epoch in range(epochs):
        net.train()
        losses = []
        for images, labels in DataLoader(data, batch_size=32, shuffle=True):
            logits = net(images, labels)  # error: forward takes one argument
            loss = F.cross_entropy(logits, labels, reduction="average")  # error: no such reduction
            loss.backward()
            optimizer.step()
            optimizer.clear_grad()
            losses.append(loss.detach())
        schedule.step()
        print(f"epoch {epoch + 1}: loss {paddle.stack(losses).mean().item():.3f}")


def main() -> None:
    paddle.seed(0)
    net = Net()
    train(net, Bars(512, seed=0), epochs=4)
    with tempfile.TemporaryDirectory() as folder:
        checkpoint = str(Path(folder) / "net.pdparams")
        paddle.save(checkpoint, net.state_dict())  # error: the arguments are swapped
        restored = Net()
        restored.set_state_dict(paddle.load(checkpoint))
    print(f"accuracy {accuracy(restored, Bars(128, seed=1)):.2f}")


if __name__ == "__main__":
    main()
