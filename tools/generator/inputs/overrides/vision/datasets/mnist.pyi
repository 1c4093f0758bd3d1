from typing import Literal

from generator.inputs.markers import amend

class MNIST:
    @amend
    def __init__(backend: Literal["pil", "cv2"] | None): ...
