from collections.abc import Iterable, Mapping

from paddle import Tensor
from paddle.distributed.communication.group import Group

class Layer:  # ==3.2
    def full(
        self, aoa_config: Mapping[str, list[str]] | None = None, process_group: Group | None = None
    ) -> Iterable[tuple[str, Tensor]]: ...

class Layer:  # <3.1
    def train(self) -> None: ...
    def eval(self) -> None: ...
