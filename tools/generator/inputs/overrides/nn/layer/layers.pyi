from collections.abc import Iterable, Mapping

from generator.inputs.markers import releases
from paddle import Tensor
from paddle.distributed.communication.group import Group

if releases("==3.2"):
    class Layer:
        def full(
            self, aoa_config: Mapping[str, list[str]] | None = None, process_group: Group | None = None
        ) -> Iterable[tuple[str, Tensor]]: ...

if releases("<3.1"):
    class Layer:
        def train(self) -> None: ...
        def eval(self) -> None: ...
