from typing import Any, Literal

import numpy.typing as npt

from generator.inputs.markers import amend

class Cifar10:
    data_url: str
    data_md5: str
    flag: str
    data: list[tuple[npt.NDArray[Any], int]]
    @amend
    def __init__(backend: Literal["pil", "cv2"] | None): ...

class Cifar100:
    @amend
    def __init__(backend: Literal["pil", "cv2"] | None): ...
