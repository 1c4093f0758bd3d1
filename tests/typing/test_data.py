"""Datasets, loaders, samplers, vision and audio. Nothing here downloads."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import assert_type

import numpy as np
import pytest
from PIL import Image
from typing_support import check

import paddle
from paddle import Tensor, io, nn
from paddle.vision import models, ops, transforms as T


def test_typed_map_dataset() -> None:
    class Squares(io.Dataset[tuple[Tensor, int]]):
        def __getitem__(self, idx: int) -> tuple[Tensor, int]:
            return paddle.full([2], idx * idx), idx % 2

        def __len__(self) -> int:
            return 6

    check(assert_type(io.Subset(Squares(), [0, 2])[1], tuple[Tensor, int]), tuple[Tensor, int])
    check(assert_type(io.ConcatDataset([Squares(), Squares()])[7], tuple[Tensor, int]), tuple[Tensor, int])
    for features, labels in io.DataLoader(Squares(), batch_size=2, shuffle=True):
        assert features.shape[0] == labels.shape[0]


def test_streaming_dataset() -> None:
    class Counter(io.IterableDataset[int]):
        def __iter__(self) -> Iterator[int]:
            worker = io.get_worker_info()
            yield from range(0 if worker is None else worker.id, 4)

    assert sum(1 for _ in io.DataLoader(Counter(), batch_size=2)) == 2


def test_tensor_dataset_and_random_split() -> None:
    full = io.TensorDataset([paddle.rand([10, 3]), paddle.arange(10)])
    train, held_out = io.random_split(full, [8, 2])
    check(assert_type(len(train), int), int)
    features, _ = held_out[0]
    check(assert_type(features, Tensor), Tensor)


def test_weighted_batch_sampler() -> None:
    data = io.TensorDataset([paddle.rand([4, 2])])
    sampler = io.WeightedRandomSampler(np.array([0.1, 0.2, 0.3, 0.4]), num_samples=4)
    batches = io.BatchSampler(sampler=sampler, batch_size=2)
    for indices in batches:
        check(assert_type(indices, list[int]), list[int])
    assert len(io.DataLoader(data, batch_sampler=batches)) == 2


def test_sharded_and_random_samplers() -> None:
    data = io.TensorDataset([paddle.rand([8, 2])])
    sharded = io.DistributedBatchSampler(data, batch_size=2, num_replicas=2, rank=0, shuffle=True)
    sharded.set_epoch(1)
    check(assert_type(next(iter(io.RandomSampler(data))), int), int)
    check(assert_type(len(io.SequenceSampler(data)), int), int)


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


def test_image_folder_on_disk() -> None:
    with tempfile.TemporaryDirectory() as tmp:
        (Path(tmp) / "cat").mkdir()
        Image.new("RGB", (4, 4)).save(Path(tmp) / "cat" / "0.png")
        folder = paddle.vision.datasets.DatasetFolder(tmp, transform=T.ToTensor())
        check(assert_type(folder.classes, list[str]), list[str])
        pixels, label = folder[0]
        check(assert_type(label, int), int)
        assert pixels.shape == [3, 4, 4]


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


def test_audio_features() -> None:
    mel = paddle.audio.features.MelSpectrogram(sr=8000, n_fft=128, n_mels=8, window="hann")
    check(assert_type(paddle.audio.functional.power_to_db(mel(paddle.rand([1, 800]))), Tensor), Tensor)
    check(assert_type(paddle.audio.functional.get_window("hamming", 16), Tensor), Tensor)
    check(assert_type(paddle.audio.functional.hz_to_mel(440.0), float), float)


def test_wrong_loader_sampler_keyword() -> None:
    data = io.TensorDataset([paddle.rand([4, 2])])
    with pytest.raises(Exception):
        io.DataLoader(data, sampler=io.RandomSampler(data))  # wrong


def test_wrong_tensor_dataset_takes_one_list() -> None:
    with pytest.raises(Exception):
        io.TensorDataset(paddle.rand([4, 2]), paddle.arange(4))  # wrong


def test_wrong_compose_takes_one_list() -> None:
    with pytest.raises(Exception):
        T.Compose(T.Resize(8), T.ToTensor())  # wrong


def test_wrong_resize_interpolation() -> None:
    with pytest.raises(Exception):
        T.resize(Image.new("RGB", (4, 4)), 8, interpolation="linear")  # wrong


def test_wrong_resnet_keyword() -> None:
    with pytest.raises(Exception):
        models.resnet18(n_classes=10)  # wrong


def test_wrong_roi_align_misses_boxes_num() -> None:
    with pytest.raises(Exception):
        ops.roi_align(paddle.rand([1, 2, 8, 8]), paddle.rand([1, 4]), output_size=2)  # wrong
