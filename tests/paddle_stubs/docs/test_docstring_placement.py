import ast
import inspect
from pathlib import PurePath

import pytest

from paddle_stubs.docs.stub import Stub


def document(stub, docstrings):
    return Stub(PurePath("ops.pyi"), stub.encode()).with_docstrings(docstrings).decode()


def test_every_kind_of_definition_gets_its_docstring_and_comments_keep_their_lines():
    stub = '''\
@overload  # one spelling
def f(x: Literal["é"]) -> int: ...  # type: ignore[misc]  # a reason
@overload
def f(
    x: str,
) -> str:
    """Our summary."""

class Empty: ...

class C(Base):  # type: ignore[misc]
    # About p.
    @property
    def p(self) -> int: ...
    a: int = ...  # a note
    """Our summary."""
    b: int
    def untouched(self) -> None: ...
    if sys.version_info >= (3, 10):
        async def g(self) -> None: ...'''
    expected = '''\
@overload  # one spelling
def f(x: Literal["é"]) -> int:  # type: ignore[misc]  # a reason
    """
    f
    """
@overload
def f(
    x: str,
) -> str:
    """
    f
    """

class Empty:
    """
    Empty
    """

class C(Base):  # type: ignore[misc]
    """
    C
    """
    # About p.
    @property
    def p(self) -> int:
        """
        C.p
        """
    a: int = ...  # a note
    """
    C.a
    """
    b: int
    """
    C.b
    """
    def untouched(self) -> None: ...
    if sys.version_info >= (3, 10):
        async def g(self) -> None:
            """
            C.g
            """
'''
    assert document(stub, {name: name for name in ["f", "Empty", "C", "C.p", "C.a", "C.b", "C.g"]}) == expected


@pytest.mark.parametrize(
    "text",
    [
        'ends in a quote"',
        "ends in a backslash\\",
        r"\sum \N \u",
        "both \"\"\" and ''' and \\",
        "张量\n\n    indented\nback",
    ],
)
def test_awkward_text_survives(text):
    (function,) = ast.parse(document("def f() -> None: ...\n", {"f": text})).body
    assert inspect.cleandoc(ast.get_docstring(function)).strip() == text


def test_latex_that_python_took_for_control_characters_is_restored():
    assert r"\frac{\alpha}{\beta}" in document("def f() -> None: ...\n", {"f": "\frac{\alpha}{\beta}\0"})
