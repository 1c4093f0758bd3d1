# Hand-written, and only in the stubs: what keeps mypy's messages short and its results sharp.
from collections.abc import Sequence
from typing import Any, Final

from typing_extensions import Never, TypeAlias, TypeAliasType, TypeVar

_T = TypeVar("_T")
_Alias = TypeVar("_Alias")

Named = TypeAliasType("Named", _T, type_params=(_T, _Alias))
"""`A = Named[T, A]` is `T`, and is shown as `A`: mypy spells out every alias but a recursive one."""

MYPY: Final = False  # mypy takes this name for true

# No string fits `Misspelt`, but to mypy every string is like it. So it chooses that overload, and names the argument.
# `AnyItem` fits every annotation of items. With `Any`, mypy would choose no overload for a nested `Sequential`.
# pyright reads both branches, and keeps the last.
if MYPY:
    Misspelt: TypeAlias = Named[Sequence[Never], Misspelt]  # pyright: ignore[reportRedeclaration]
    AnyItem: TypeAlias = Never  # pyright: ignore[reportRedeclaration]
else:
    Misspelt: TypeAlias = Never  # pyright: ignore[reportRedeclaration]
    AnyItem: TypeAlias = Any  # pyright: ignore[reportRedeclaration]
