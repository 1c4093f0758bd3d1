from generator.inputs.markers import releases

if releases("<3.1"):
    class Shard:
        def __init__(self, dim: int, /) -> None: ...
