from typing import Any

from paddle.vision.models.inceptionv3 import InceptionStem

class InceptionV3:
    layers_config: dict[str, list[Any]]
    inception_stem: InceptionStem | Any
