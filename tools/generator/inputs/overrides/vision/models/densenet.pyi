from typing import Any

from paddle.vision.models.densenet import ConvBNLayer, DenseBlock, TransitionLayer

class DenseNet:
    conv1_func: ConvBNLayer | Any
    block_config: list[int]
    dense_block_func_list: list[DenseBlock]
    transition_func_list: list[TransitionLayer]
