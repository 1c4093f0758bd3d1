from generator.inputs.markers import amend
from paddle.optimizer import Optimizer

class GradientMergeOptimizer:
    @amend
    def __init__(inner_optimizer: Optimizer, k_steps: int): ...
