"""The markers that override files use. They are read as syntax and never called."""

from typing import TypeVar

_T = TypeVar("_T")


def amend(declaration: _T) -> _T:
    """Change only the listed parameters and the result, in every overload."""
    return declaration


def added(declaration: _T) -> _T:
    """Declare a member that Paddle's source does not define at this place."""
    return declaration


def removed(declaration: _T) -> _T:
    """Leave out a method whose presence would hide mistakes, such as a `__setattr__` that only refuses names."""
    return declaration


def exact(declaration: _T) -> _T:
    """Emit as written: parameter names are not checked, and no rule adds overloads."""
    return declaration
