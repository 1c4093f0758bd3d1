from collections.abc import Callable
from typing import Any

from generator.inputs.markers import amend

class LayerSpec:
    layer: tuple[str, str] | Callable[..., object]
    extra_kwargs: dict[str, Any] = ...
    sublayers_spec: Any = None

@amend
def import_spec_layer(layer_path: tuple[str, str]): ...
