from paddle.pir import Operation

class Program:  # <3.0
    def global_seed(self, seed: int = 0) -> None: ...

class PassManager:  # <3.0
    def add_pass(self, name: str, /) -> None: ...

def set_insertion_point(point: Operation, /) -> None: ...  # <3.0
