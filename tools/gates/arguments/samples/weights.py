"""Initializers, called as PyTorch's users call them."""

import paddle
from paddle.nn import init


def kaiming() -> None:
    init.kaiming_uniform_(paddle.empty([2, 2]), 0.5)
    init.kaiming_normal_(paddle.empty([2, 2]), 0.5)


def xavier() -> None:
    init.xavier_uniform_(paddle.empty([2, 2]), 2.0, 2.0, 2.0)
    init.xavier_normal_(paddle.empty([2, 2]), 2.0, 2.0, 2.0)


def ranges() -> None:
    init.uniform_(paddle.empty([2, 2]), -2.0, 2.0)
    init.normal_(paddle.empty([2, 2]), 0.5, 2.0)
    init.trunc_normal_(paddle.empty([2, 2]), 0.5, 2.0, -3.0, 3.0)


def patterns() -> None:
    init.constant_(paddle.empty([2, 2]), 0.5)
    init.dirac_(paddle.empty([2, 2, 3]), 2)
    init.orthogonal_(paddle.empty([2, 2]), 2.0)
