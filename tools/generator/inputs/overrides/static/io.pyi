from typing import Any

from generator.inputs.markers import amend

@amend
def load_inference_model() -> list[Any]: ...  # the program, the names to feed and the values to fetch
@amend
def deserialize_persistables() -> None: ...
