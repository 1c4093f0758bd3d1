# Hand-written: the standard library's module, once Paddle has taught it to share tensors.
from multiprocessing import *  # noqa: F403  # as at run time

from . import reductions as reductions
from .reductions import init_reductions as init_reductions

__all__: list[str] = []
