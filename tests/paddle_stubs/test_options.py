"""The aliases that exist at run time are those of the stubs."""

import ast
from typing import Literal, get_args

from harness.environments import INSTALLED_STUBS
from paddle_stubs import options


def declared(module):
    """The strings of each alias in a stub."""
    found = {}
    for node in ast.parse((INSTALLED_STUBS / "_typing" / f"{module}.pyi").read_text("utf-8")).body:
        if isinstance(node, ast.AnnAssign):
            parts = list(ast.walk(node.value))
            own = {part.value for part in parts if isinstance(part, ast.Constant)}
            found[node.target.id] = own.union(*(found.get(part.id, ()) for part in parts if isinstance(part, ast.Name)))
    return found


def test_each_alias_has_the_strings_of_the_stubs():
    stated = declared("options") | declared("layout") | {"DTypeName": declared("dtype_like")["_DTypeLiteral"]}
    public = {name: alias for name, alias in vars(options).items() if name[0].isupper() and alias is not Literal}
    assert {name: set(get_args(alias)) for name, alias in public.items()} == stated
