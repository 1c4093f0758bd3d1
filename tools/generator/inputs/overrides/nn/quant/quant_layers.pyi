from typing import Any

class QuantizedRowParallelLinear:
    input_is_parallel: bool

class QuantizedLinear:
    name: str | Any
