"""Programs that are checked with `--train`."""

# ruff: noqa: RUF012  # INPUTS is read by the tests

from paddle import nn


class fine_norm_uses_the_batch(nn.Sequential):
    INPUTS = ["float32[?,2,4,4]"]

    def __init__(self):
        super().__init__(nn.Conv2D(2, 3, 1), nn.BatchNorm2D(3))


class fine_dropout_is_on(nn.Sequential):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__(nn.Linear(4, 4), nn.Dropout())


class breaks_in_the_auxiliary_head(nn.Layer):
    INPUTS = ["float32[?,4]"]

    def __init__(self):
        super().__init__()
        self.auxiliary = nn.Linear(5, 2)

    def forward(self, x):
        return self.auxiliary(x) if self.training else x  # shape: `auxiliary` (Linear) takes 5 features
