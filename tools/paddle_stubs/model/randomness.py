"""Let a model that draws random numbers give the same results eagerly and exported."""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import random
from collections.abc import Callable
from typing import Any

import numpy as np

import paddle
import paddle.nn.functional as F
from paddle_stubs.model import patching


def seed(number: int = 0) -> None:
    paddle.seed(number)
    np.random.seed(number)
    random.seed(number)


def python_state() -> int:
    """Changes with each draw from `random` or `numpy.random`."""
    numpys: Any = np.random.get_state()
    return hash((random.getstate(), numpys[1].tobytes(), numpys[2]))


def fixed() -> contextlib.AbstractContextManager[None]:
    """Under this, dropout drops nothing and each draw is a fixed pattern, both eagerly and in a graph.

    A seed is not enough: a graph may draw in another order, and saving turns some dropouts off.
    """
    changes = {}
    for module, table in _FIXED.items():
        for name, change in table.items():
            if function := getattr(importlib.import_module(module), name, None):
                changes[function] = _changed(function, change)
    changes.update({function: _reseeded(function) for function in map(vars(np.random).get, _NUMPYS)})
    bindings = patching.bindings(changes, paddle.Tensor)
    return patching.replaced([(binding, changes[binding.value]) for binding in bindings])


def _changed(function: Callable[..., Any], change: Callable[..., Any]) -> Callable[..., Any]:
    names = list(inspect.signature(function).parameters)

    @functools.wraps(function)  # which also keeps Paddle from converting it
    def changed(*args: Any, **kwargs: Any) -> Any:
        drawn, given = function(*args, **kwargs), {**dict(zip(names, args)), **kwargs}
        instead = change(drawn, given.get(names[0], given.get("input")), given)
        return paddle.assign(instead, drawn) if function.__name__.endswith("_") else instead

    return changed


def _reseeded(function: Any) -> Callable[..., Any]:
    """Paddle's conversion may evaluate an expression twice, and so draw twice."""

    @paddle.jit.not_to_static
    def reseeded(*args: Any, **kwargs: Any) -> Any:
        np.random.seed(0)
        return function(*args, **kwargs)

    return reseeded


def _spread(like: Any, *_: Any) -> Any:
    """Numbers between 0 and 1, in the shape and dtype of `like`. Each axis steps by another irrational number."""
    ones = paddle.ones_like(like, "float64")
    steps = sum((ones.cumsum(axis) * (axis + 1.5) ** 0.37 for axis in range(len(like.shape))), ones * 0.3)
    return (steps - steps.floor()).astype(like.dtype)


def _lowest(drawn: Any, _: Any, given: dict[str, Any]) -> Any:
    return paddle.full_like(drawn, 0 if given.get("high") is None else given.get("low", 0))


_NUMPYS = ("rand", "randn", "random", "normal", "standard_normal", "uniform", "binomial", "beta", "permutation")
# A module -> a function's name -> what it gives instead, from what it drew, its first argument and all of them.
_FIXED: dict[str, dict[str, Callable[[Any, Any, dict[str, Any]], Any]]] = {
    "paddle.tensor.random": {
        **dict.fromkeys(("uniform", "gaussian", "uniform_", "gaussian_", "exponential_"), _spread),
        **dict.fromkeys(("randint", "randint_like"), _lowest),
        **dict.fromkeys(("poisson", "binomial", "standard_gamma"), lambda drawn, x, _: x.astype(drawn.dtype)),
        "bernoulli": lambda drawn, chances, _: (_spread(chances) < chances).astype(drawn.dtype),
        "multinomial": lambda drawn, chances, _: paddle.zeros_like(drawn) + chances.argmax(-1, keepdim=True),
        "randperm": lambda drawn, *_: paddle.sort(drawn),
    },
    "paddle.nn.functional": {
        **dict.fromkeys(("dropout", "alpha_dropout", "feature_alpha_dropout"), lambda _, x, __: paddle.assign(x)),
        "gumbel_softmax": lambda _, scores, given: F.softmax(scores, given.get("axis", -1)),
        "rrelu": lambda _, x, __: F.leaky_relu(x),
    },
    "paddle.distribution.dirichlet": {"_dirichlet": lambda _, weights, __: weights / weights.sum(-1, keepdim=True)},
}
