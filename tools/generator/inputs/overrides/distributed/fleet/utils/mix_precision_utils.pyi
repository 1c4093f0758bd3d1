from paddle.nn import Layer

class MixPrecisionLayer:
    def __init__(self, layers: Layer, dtype: str = ...) -> None: ...
