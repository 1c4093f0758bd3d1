from paddle.distributed.fleet.base.distributed_strategy import DistributedStrategy
from paddle.distributed.fleet.base.topology import HybridCommunicateGroup
from paddle.nn import Layer

class SegmentParallel:
    def __init__(self, layers: Layer, hcg: HybridCommunicateGroup, **kwargs: DistributedStrategy | None) -> None: ...
