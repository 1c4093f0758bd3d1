from generator.inputs.markers import amend
from paddle.optimizer.lr import LRScheduler

class Lamb:
    @amend
    def __init__(learning_rate: float | LRScheduler): ...
