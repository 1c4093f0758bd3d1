"""Datasets, on tiny files that the programs write themselves."""

import gzip
import io
import pathlib
import pickle
import struct
import tarfile

from PIL import Image

import paddle


def _archive(name: str, members: dict[str, bytes]) -> str:
    with tarfile.open(name, "w") as archive:
        for path, content in members.items():
            member = tarfile.TarInfo(path)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return name


def digits() -> None:
    pathlib.Path("images.gz").write_bytes(gzip.compress(struct.pack(">IIII", 2051, 100, 28, 28) + bytes(78400)))
    pathlib.Path("labels.gz").write_bytes(gzip.compress(struct.pack(">II", 2049, 100) + bytes(100)))
    paddle.vision.datasets.MNIST("images.gz", "labels.gz", download=False)[0]


def cifar() -> None:
    batch = pickle.dumps({b"data": paddle.zeros([1, 3072], "uint8").numpy(), b"labels": [0]})
    file = _archive("cifar.tar", dict.fromkeys(("data_batch", "test_batch", "train", "test"), batch))
    paddle.vision.datasets.Cifar10(file, download=False)[0]
    paddle.vision.datasets.Cifar100(file, download=False)[0]


def segmentation() -> None:
    lists = (f"VOCdevkit/VOC2012/ImageSets/Segmentation/{part}.txt" for part in ("trainval", "train", "val"))
    paddle.vision.datasets.VOC2012(_archive("voc.tar", dict.fromkeys(lists, b"")), download=False)


def images() -> None:
    pathlib.Path("images/cat").mkdir(parents=True)
    Image.new("RGB", (4, 4)).save("images/cat/first.jpg")
    paddle.vision.datasets.DatasetFolder("images", extensions=[".jpg"])[0]
    paddle.vision.datasets.ImageFolder("images", extensions=[".jpg"])[0]
    paddle.vision.image_load("images/cat/first.jpg")
    paddle.vision.ops.read_file("images/cat/first.jpg")
    paddle.vision.set_image_backend("pil")


def housing() -> None:
    pathlib.Path("housing").write_text(" ".join(map(str, range(140))))
    paddle.text.UCIHousing("housing", download=False)[0]


def reviews() -> None:
    names = (f"aclImdb/{part}/{kind}/1.txt" for part in ("train", "test") for kind in ("pos", "neg"))
    paddle.text.Imdb(_archive("imdb.tar", dict.fromkeys(names, b"a film")), cutoff=1, download=False)[0]


def sentences() -> None:
    names = (f"./simple-examples/data/ptb.{part}.txt" for part in ("train", "valid", "test"))
    file = _archive("ptb.tar", dict.fromkeys(names, b"a a a"))
    paddle.text.Imikolov(file, window_size=2, min_word_freq=1, download=False)[0]


def translations() -> None:
    names = ("src.dict", "trg.dict", "train/train", "test/test", "gen/gen")
    paddle.text.WMT14(_archive("wmt.tar", dict.fromkeys(names, b"")), dict_size=2, download=False)


def transforms() -> None:
    image, steps = Image.new("RGB", (4, 4)), paddle.vision.transforms
    steps.Compose([steps.Resize(2), steps.ToTensor()])(image)
    steps.pad(image, 1, fill=(1, 2, 3))
