"""The aliases that exist at run time are those of the stubs, and every set of options has one."""

import ast
from typing import Literal, get_args

from harness.environments import INSTALLED_STUBS
from paddle_stubs import options

ALIASES = {
    name: frozenset(get_args(alias))
    for name, alias in vars(options).items()
    if name[0].isupper() and alias is not Literal
}


def strings(annotation, known):
    parts = list(ast.walk(annotation))
    own = {part.value for part in parts if isinstance(part, ast.Constant) and isinstance(part.value, str)}
    return frozenset(own.union(*(known.get(part.id, ()) for part in parts if isinstance(part, ast.Name))))


def declared(stub, known=()):
    """The strings of each alias in a stub."""
    found = dict(known)
    for node in ast.parse(stub.read_text("utf-8")).body:
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            found[node.target.id] = strings(node.value, found)
    return found


def shared(*modules):
    return {name: found for m in modules for name, found in declared(INSTALLED_STUBS / f"_typing/{m}.pyi").items()}


def test_each_alias_has_the_strings_of_the_stubs():
    dtypes = {name.replace("Like", "Name"): found for name, found in shared("dtype_like").items() if "Like" in name}
    assert shared("options", "layout") | dtypes == ALIASES


def test_every_choice_of_options_has_an_alias():
    """Overloads split one set of options, and some functions also take theirs in the other letter case."""
    common = declared(INSTALLED_STUBS / "_typing/shape.pyi", shared("options", "layout", "dtype_like"))
    named = {frozenset(map(str.lower, alias)) for alias in ALIASES.values()}
    lacking, taken = {}, set()
    for stub in INSTALLED_STUBS.rglob("*.pyi"):
        text = stub.read_text("utf-8")
        if "Literal[" in text or "_typing" in text:
            for place, choice in parameters(ast.parse(text), declared(stub, common)).items():
                taken.add(choice)
                if len(choice) > 1 and choice not in named:
                    lacking.setdefault(tuple(sorted(choice)), f"{stub.relative_to(INSTALLED_STUBS)}: {place}")
    assert lacking == {}
    assert [name for name in shared("options") if frozenset(map(str.lower, ALIASES[name])) not in taken] == []


def parameters(owner, known, prefix=""):
    found = {}
    for node in owner.body:
        is_public = getattr(node, "name", "_") == "__init__" or not getattr(node, "name", "_").startswith("_")
        if is_public and isinstance(node, ast.ClassDef):
            found |= parameters(node, known, f"{node.name}.")
        elif is_public and isinstance(node, ast.FunctionDef):
            for arg in (arg for arg in (*node.args.args, *node.args.kwonlyargs) if arg.annotation):
                place = f"{prefix}{node.name}({arg.arg})"
                found[place] = found.get(place, frozenset()) | {word.lower() for word in strings(arg.annotation, known)}
    return found
