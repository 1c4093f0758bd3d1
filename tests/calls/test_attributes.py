"""The attributes that the stubs declare for Paddle's layers, against live instances.

The strict profile has no `Layer.__getattr__`, so there an undeclared attribute is a false error.
"""

import ast
import builtins
import functools
import inspect

import pytest
from live_layers import live_layers

import paddle
from generator.read.sources import find_file, index
from harness.environments import INSTALLED_STUBS


@pytest.fixture(scope="module")
def layers():
    return live_layers()


@functools.cache
def members(cls):
    stub = find_file(INSTALLED_STUBS, cls.__module__, ".pyi")
    definition = index(ast.parse(stub.read_text("utf-8")).body)[cls.__name__][-1]
    return {name: nodes[-1] for name, nodes in index(definition.body).items()}


def declared(cls):
    """Each member with the class that declares it."""
    bases = [base for base in reversed(cls.__mro__) if base.__module__.startswith("paddle.")]
    return {name: (base, node) for base in bases for name, node in members(base).items()}


def attributes(layer):
    names = {*vars(layer), *layer._parameters, *layer._sub_layers, *layer._buffers}
    return {name for name in names if name.isidentifier() and "__" not in name}


def annotated(cls):
    return {name: (base, node) for name, (base, node) in declared(cls).items() if isinstance(node, ast.AnnAssign)}


def test_every_real_attribute_is_declared(layers):
    assert len(layers) > 180
    missing = {
        f"{cls.__name__}.{name}"
        for cls, instances in layers.items()
        for layer in instances
        for name in attributes(layer) - declared(cls).keys()
    }
    assert not missing, " ".join(sorted(missing))


def test_every_declared_attribute_is_real(layers):
    found = {}
    for cls, instances in layers.items():
        for name, (base, _) in annotated(cls).items():
            key = f"{base.__name__}.{name}"
            found[key] = found.get(key) or any(hasattr(layer, name) for layer in instances)
    absent = sorted(key for key, is_real in found.items() if not is_real)
    assert not absent, " ".join(absent)


def admits(annotation, value):
    """By the outer class alone, and only for the classes that we can name; None where that does not tell."""
    match annotation:
        case ast.BinOp(left, _, right):
            sides = {admits(left, value), admits(right, value)}
            return True if True in sides else None if None in sides else False
        case ast.Constant(None):
            return value is None
        case ast.Name("Tensor"):
            return isinstance(value, paddle.Tensor)
        case ast.Name("float"):
            return isinstance(value, int | float)
        case ast.Name(name) | ast.Subscript(ast.Name(name)) if inspect.isclass(getattr(builtins, name, None)):
            return isinstance(value, getattr(builtins, name))
    return None


def test_values_are_of_the_declared_types(layers):
    verdicts = {
        (
            f"{base.__name__}.{name}: {ast.unparse(node.annotation)} is {type(value).__name__}",
            admits(node.annotation, value),
        )
        for cls, instances in layers.items()
        for layer in instances
        for name, (base, node) in annotated(cls).items()
        if hasattr(layer, name)
        for value in [getattr(layer, name)]
    }
    assert sum(verdict is True for _, verdict in verdicts) > 400
    wrong = sorted(text for text, verdict in verdicts if verdict is False)
    assert not wrong, "; ".join(wrong)


def test_no_public_attribute_is_left_unknown(layers):
    unknown = {
        f"{base.__name__}.{name}"
        for cls in layers
        for name, (base, node) in annotated(cls).items()
        if not name.startswith("_") and ast.unparse(node.annotation) == "Incomplete"
    }
    assert not unknown, " ".join(sorted(unknown))
