"""Models whose backward pass kills the process. They are checked as the second child would check them."""

# ruff: noqa: RUF012  # INPUTS is read by the tests

import paddle.nn.functional as F
from paddle import nn


class breaks_input_is_sampled_on_a_learned_grid(nn.Layer):
    INPUTS = ["float32[batch,1,2,2]"]

    def __init__(self):
        super().__init__()
        self.grid = nn.Linear(2, 2)

    def forward(self, x):
        return F.grid_sample(x, self.grid(x))  # backward-fails: set `stop_gradient = False`
