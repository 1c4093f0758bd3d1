from typing import Any

class Uniform:
    name: str
    dtype: Any  # a name, or the dtype of an array or a tensor
