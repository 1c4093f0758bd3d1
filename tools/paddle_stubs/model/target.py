"""Import the target and build it."""

from __future__ import annotations

import ast
import contextlib
import importlib
import importlib.util
import inspect
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import paddle
from paddle_stubs.model import explain
from paddle_stubs.model.calls import describe
from paddle_stubs.model.places import Sources, raised
from paddle_stubs.model.records import MAIN_GUARD, CannotCheck, Fault, Place
from paddle_stubs.model.specs import Arguments
from paddle_stubs.model.trees import mapped


def load(source: str, path: Sequence[str], sources: Sources) -> ModuleType:
    sys.argv = [source]
    sys.dont_write_bytecode = True
    sys.path[:0] = [*path, os.getcwd()]
    try:
        module = _load_file(source) if source.endswith(".py") else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        if fault := explain.missing_super(error, sources):
            raise fault from error
        place = sources.innermost(raised(error))
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            place = Place(error.filename, error.lineno)
        hint = f"; {MAIN_GUARD}" if isinstance(error, (SystemExit, PermissionError)) else ""
        raise CannotCheck(f"the import failed: {explain.gist(error)}{hint}", place) from error
    top = sys.modules.get(module.__name__.partition(".")[0], module)
    sources.package = next(iter(getattr(top, "__path__", ())), "")
    return module


def _load_file(path: str) -> ModuleType:
    """Import the file as a part of its package, if it is in one, so that relative imports work."""
    file = Path(os.path.abspath(path))
    relative = [node.level for node in ast.walk(ast.parse(file.read_bytes(), file)) if isinstance(node, ast.ImportFrom)]
    root, parts = file.parent, [file.stem]
    while root != root.parent and (len(parts) <= max(relative, default=0) or (root / "__init__.py").exists()):
        root, parts = root.parent, [root.name, *parts]
    sys.path[:0] = [str(root), str(file.parent)]
    if len(parts) > 1 and not any("." in part for part in parts) and parts[0] not in sys.modules:
        return importlib.import_module(".".join(parts).removesuffix(".__init__"))
    name = f"{file.stem}_" if file.stem in sys.modules else file.stem
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def build(module: ModuleType, expression: str, sources: Sources) -> Any:
    """The layer or function that `expression` gives in `module`."""
    try:
        target = eval(expression, {**vars(module)})
        if inspect.isclass(target):
            target = target()
    except (Exception, SystemExit) as error:
        place = sources.innermost(raised(error))
        if place is None or isinstance(error, (OSError, ImportError, SystemExit)):
            hint = explain.suggestion(error, dir(module)) if isinstance(error, NameError) else ""
            if "required" in str(error) and "(" not in expression:
                hint = f'; give the arguments, as in "{expression}(...)"'
            raise CannotCheck(f"cannot build `{expression}`: {explain.gist(error)}{hint}", place) from error
        raise explain.missing_super(error, sources) or explain.eager(error, None, sources) from error
    if not callable(target):
        raise CannotCheck(f"`{expression}` is of type {type(target).__name__}, not a layer or a function")
    if isinstance(target, paddle.nn.Layer) and "_sub_layers" not in vars(target):
        raise Fault("attribute", explain.no_super(target), definition(type(target).__init__, sources))
    return target


def entry(target: Any) -> Any:
    return target.forward if isinstance(target, paddle.nn.Layer) else target


def plain(target: Any) -> Any:
    """The function or method that runs when the target is called eagerly."""
    return getattr(entry(target), "dygraph_function", entry(target))


def owner(target: Any) -> Any:
    """The layer that the target is, or is a method of."""
    owners = (target, getattr(plain(target), "__self__", None))
    return next((each for each in owners if isinstance(each, paddle.nn.Layer)), None)


def bound(target: Any, arguments: Arguments) -> inspect.BoundArguments | None:
    with contextlib.suppress(TypeError, ValueError):  # a decorator changes the signature, or it is written in C++
        return inspect.signature(plain(target)).bind(*arguments.positional, **arguments.keywords)
    return None


def takes_more(target: Any, arguments: Arguments) -> bool:
    """Whether it could have been given more: it has an optional parameter left, or looks into a dict or a list."""
    given = bound(target, arguments)
    if given is None or any(value is None or isinstance(value, (dict, list)) for value in given.arguments.values()):
        return True
    return len(given.arguments) < len(given.signature.parameters)


def declared(target: Any) -> Arguments | None:
    """The `input_spec` of the target's `to_static`."""
    specs = getattr(entry(target), "_input_spec", None)
    return None if specs is None else Arguments(mapped(lambda leaf: describe(leaf) or leaf, specs), {})


def check_fit(target: Any, arguments: Arguments, expression: str) -> None:
    try:
        signature = inspect.signature(plain(target), follow_wrapped=False)
    except ValueError:  # a function of the C++ extension
        return
    try:
        signature.bind(*arguments.positional, **arguments.keywords)
    except TypeError as error:
        hint = 'give one --input for each, such as "float32[batch,3,224,224]", or annotate its shape'
        if inspect.isfunction(target) and not signature.parameters:
            hint = f'if it builds the model, write "{expression}()"'
        raise CannotCheck(f"`{expression}` takes ({', '.join(signature.parameters)}): {error}; {hint}") from None


def definition(code: Any, sources: Sources) -> Place | None:
    """The `def` or `class` line, if it is in the user's code."""
    try:
        code = inspect.unwrap(getattr(code, "dygraph_function", code))
        lines, first = inspect.getsourcelines(code)
    except (OSError, TypeError):
        return None
    offset = next((n for n, line in enumerate(lines) if line.lstrip().startswith(("def ", "class "))), 0)
    return sources.innermost([Place(inspect.getfile(code), max(first + offset, 1))])


def home(module: ModuleType, expression: str, sources: Sources) -> Place | None:
    """Where the first name in `expression` is bound: the place of a finding that has no better one."""
    name = re.split(r"\W", expression)[0]
    with contextlib.suppress(OSError, TypeError):
        for node in reversed(ast.parse(inspect.getsource(module)).body):
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
                return Place(inspect.getfile(module), node.lineno)
    return definition(getattr(module, name, None), sources)
