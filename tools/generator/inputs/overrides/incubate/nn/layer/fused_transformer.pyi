from generator.inputs.markers import amend

class FusedTransformer:
    @amend
    def __init__(attn_dropout: float | None): ...
