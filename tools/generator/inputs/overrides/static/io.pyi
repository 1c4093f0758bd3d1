from typing import Any

from generator.inputs.markers import amend
from paddle import Tensor

@amend
def load_inference_model() -> list[Any]: ...  # the program, the names to feed and the values to fetch
@amend
def deserialize_persistables() -> None: ...
@amend
def normalize_program(feed_vars: Tensor | list[Tensor], fetch_vars: Tensor | list[Tensor]): ...
@amend
def save_inference_model(feed_vars: Tensor | list[Tensor], fetch_vars: Tensor | list[Tensor]): ...
