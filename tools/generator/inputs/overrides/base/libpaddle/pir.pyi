from generator.inputs.markers import releases
from paddle.pir import Operation

if releases("<3.0"):
    class Program:
        def global_seed(self, seed: int = 0) -> None: ...

    class PassManager:
        def add_pass(self, name: str, /) -> None: ...

    def set_insertion_point(point: Operation, /) -> None: ...
