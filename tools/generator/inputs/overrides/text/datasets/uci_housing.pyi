from typing import Any

import numpy.typing as npt

class UCIHousing:
    data: npt.NDArray[Any]
