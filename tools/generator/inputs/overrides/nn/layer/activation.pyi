from generator.inputs.markers import amend

class Silu:
    @amend
    def __init__() -> None: ...
