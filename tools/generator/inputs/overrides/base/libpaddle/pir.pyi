from generator.inputs.markers import releases

if releases("<3.0"):
    class Program:
        def global_seed(self, seed: int = 0) -> None: ...

    class PassManager:
        def add_pass(self, name: str, /) -> None: ...
