"""The published models that are checked, and how each is built."""

from __future__ import annotations

import importlib
import subprocess
import sys
import types
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from harness import environments

PADDLESEG, PADDLECLAS = "paddleseg==2.8.0", "paddleclas==2.6.0"
VISION, SEGMENTERS, CLASSIFIERS = "paddle.vision.models", "paddleseg.models", "paddleclas.ppcls.arch.backbone"
# What `import paddleseg` needs beyond Paddle's own requirements. Its declared ones would replace NumPy.
_IMPORTED = (
    *("opencv-python-headless==4.12.0.88", "scipy==1.16.2", "scikit-learn==1.7.2", "joblib==1.5.2"),
    *("threadpoolctl==3.6.0", "six==1.17.0", "requests==2.32.5", "urllib3==2.5.0", "charset-normalizer==3.4.3"),
)
_UTILITIES = ("save_load", "download", "logger", "config")  # of paddleclas
_R18, _HRNET = "backbones.ResNet18_vd()", "backbones.HRNet_W18_Small_V1()"
_R50 = "backbones.ResNet50_vd()"
_SEGMENTERS = (
    *(f"{name}(4)" for name in ("AttentionUNet", "BiSeNetV2", "ENet", "ESPNetV2", "FastSCNN")),
    *(f"{name}(4)" for name in ("HarDNet", "PPHumanSegLite", "RTFormer", "SegNet", "SINet", "U2Netp", "UNet")),
    *(f"{name}(4, {_R18})" for name in ("ANN", "BiseNetV1", "CCNet", "DeepLabV3", "DeepLabV3P", "DMNet")),
    *(f"{name}(4, {_R18})" for name in ("ENCNet", "FastFCN", "GCNet", "GloRe", "PSPNet")),
    *(f"{name}(4, {_R50})" for name in ("DNLNet", "EMANet", "ISANet")),
    *(f"{name}(4, {_R18}, [0, 1, 2, 3])" for name in ("SFNet", "UPerNet")),
    *(f"DANet(4, {_R18}, [2, 3])", f"DecoupledSegNet(4, {_R50})", f"FCN(4, {_HRNET})", f"OCRNet(4, {_HRNET}, [0])"),
    *("PPLiteSeg(4, backbones.STDC1())", "STDCSeg(4, backbones.STDC1())", "UNetPlusPlus(4)"),
    *("MobileSeg(4, backbones.MobileNetV2_x1_0())", "DDRNet_23(num_classes=4)", "ESPNetV1(19)"),
    *("SegFormer(4, backbones.MixVisionTransformer_B0(), 64)", "TopFormer(4, backbones.TopTransformer_Tiny())"),
)
# Untrained, EfficientNetB0 gives results of about 1e-12, and RedNet26 NaN. Each is given with the side of its pictures.
_CLASSIFIERS = {
    **dict.fromkeys(("DeiT_tiny_patch16_224", "LeViT_128S"), 224),
    **dict.fromkeys(("EfficientNetB0", "RedNet26", "PPLCNet_x0_5", "GhostNet_x0_5", "ESNet_x0_25"), 64),
    **dict.fromkeys(("MobileViT_XXS", "PVT_V2_B0", "VAN_B0", "ReXNet_1_0", "RepVGG_A0"), 64),
}
# The others take any size.
_SIDES = {"LeNet": 28, "alexnet": 224, "googlenet": 224, "inception_v3": 96}
# The smallest model of each file of paddle.vision.models.
_PLANTED = (
    *("LeNet", "alexnet", "densenet121", "googlenet", "inception_v3", "mobilenet_v1", "mobilenet_v2"),
    *("mobilenet_v3_small", "resnet18", "resnet50", "shufflenet_v2_x0_25", "squeezenet1_1", "vgg11"),
)


class Subject(NamedTuple):
    module: str
    expression: str
    shape: tuple[int, int, int]  # of one picture
    planted: bool = True

    @property
    def name(self) -> str:
        return self.expression.partition("(")[0]

    @property
    def input(self) -> str:
        return f"float32[batch,{','.join(map(str, self.shape))}]"


def every() -> list[Subject]:
    from paddle.vision import models

    names = [name for name in models.__all__ if name.islower() or name == "LeNet"]  # each other class has a function
    shapes = {name: (1 if name == "LeNet" else 3, _SIDES.get(name, 64), _SIDES.get(name, 64)) for name in names}
    return [
        *(Subject(VISION, f"{name}()", shapes[name], name in _PLANTED) for name in names),
        *(Subject(SEGMENTERS, expression, (3, 64, 64)) for expression in _SEGMENTERS),
        *(Subject(CLASSIFIERS, f"{name}()", (3, side, side)) for name, side in _CLASSIFIERS.items()),
    ]


def install() -> Path:
    """A folder for `sys.path` that holds paddleseg and paddleclas."""
    folder = environments.ENVS / "models"
    options = ["--quiet", "--python", sys.executable, "--no-deps", "--only-binary=:all:", "--target", str(folder)]
    subprocess.run([environments.BIN / "uv", "pip", "install", *options, PADDLESEG, PADDLECLAS, *_IMPORTED], check=True)
    return folder


def load(site: Path) -> None:
    """Import the models, without the parts of their packages that train, serve and download."""
    sys.path.append(str(site))
    for name in ("visualdl", "paddleclas.ppcls.utils", *(f"paddleclas.ppcls.utils.{part}" for part in _UTILITIES)):
        sys.modules[name] = mock.Mock()
    for name in ("paddleclas", "paddleclas.ppcls", "paddleclas.ppcls.arch"):
        sys.modules[name] = package = types.ModuleType(name)
        package.__path__ = [str(site.joinpath(*name.split(".")))]
    for name in (SEGMENTERS, CLASSIFIERS):
        importlib.import_module(name)
