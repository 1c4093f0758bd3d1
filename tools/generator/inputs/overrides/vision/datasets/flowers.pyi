from typing import Any, Literal

import numpy.typing as npt

from generator.inputs.markers import amend

class Flowers:
    data_path: str
    labels: npt.NDArray[Any]
    indexes: npt.NDArray[Any]
    @amend
    def __init__(backend: Literal["pil", "cv2"] | None): ...
