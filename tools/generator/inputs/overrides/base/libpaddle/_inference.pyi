from generator.inputs.markers import releases
from paddle.base.libpaddle import PaddleInferPredictor

if releases("<3.0"):
    class AnalysisConfig:
        def switch_ir_debug(self, x: bool | int = True) -> None: ...

    class PredictorPool:
        def retrive(self, index: int, /) -> PaddleInferPredictor: ...
