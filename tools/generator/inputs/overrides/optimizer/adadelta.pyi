from generator.inputs.markers import amend
from paddle.optimizer.lr import LRScheduler

class Adadelta:
    @amend
    def __init__(learning_rate: float | LRScheduler): ...
