"""Find Paddle's docstring for each definition in the stubs."""

from __future__ import annotations

import ast
import inspect
import json
import re
import signal
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from importlib.util import resolve_name
from pathlib import Path

from paddle_stubs.docs import probe
from paddle_stubs.docs.stub import Stub, definitions
from paddle_stubs.errors import CommandError
from paddle_stubs.facts import STAND_INS, native_ops
from paddle_stubs.installation import search_path

_Name = tuple[str, str]  # a module, and a dotted name in it

# What pybind11 and Paddle's code generator write where no one wrote a docstring.
_FILLER = re.compile(
    r"^(?:(?:\d+\. )?\w+\(.*\)(?: -> .*)?|Overloaded function\.|C\+\+ interface function for .*)$", re.M
)
_IMPORT_SECONDS = 600


class ImportFailure(CommandError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"`import paddle` failed, so nothing was changed: {cause}")
        self.cause = cause


def find_docstrings(stubs: Sequence[Stub], paddle: Path) -> dict[str, dict[str, str]]:
    """Module -> name -> docstring, for the Paddle in the folder `paddle`.

    The live object is asked first, since Paddle attaches many docstrings at run time. The source answers for the
    modules that `import paddle` does not load.
    """
    exports = _exports(stubs)
    places = {
        (stub.module, definition.name): _places(stub.module, definition.name, exports)
        for stub in stubs
        for definition in stub.definitions
    }
    live = ask_paddle(sorted({place for each in places.values() for place in each}))
    written = {stub.module: _read_source(paddle, stub.module) for stub in stubs}
    native = _read_native_docs(paddle)
    found: dict[str, dict[str, str]] = {}
    for (module, name), each in places.items():
        offers = [live[each[0]], written[module].get(name), *(live[place] for place in each[1:])]
        offers += [native.get(there) for owner, there in each if owner in ("paddle", "paddle.nn.functional")]
        text = next((inspect.cleandoc(offer) for offer in offers if offer and _FILLER.sub("", offer).strip()), None)
        if text:
            found.setdefault(module, {})[name] = text.strip()
    return found


def _exports(stubs: Sequence[Stub]) -> dict[_Name, list[_Name]]:
    """For each name, the names under which other stubs re-export it."""
    exports: dict[_Name, list[_Name]] = {}
    for stub in stubs:
        for node in stub.tree.body:
            if isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), stub.package)
                for alias in node.names:
                    if alias.asname:
                        exports.setdefault((source, alias.name), []).append((stub.module, alias.asname))
    return exports


def _places(module: str, name: str, exports: Mapping[_Name, Sequence[_Name]]) -> list[_Name]:
    """Where the runtime may keep a definition: its own module, and then wherever it is exported."""
    head, dot, member = name.partition(".")
    heads = [(module, head)]
    if member and (module, head) in STAND_INS:
        heads.append(STAND_INS[module, head])
    for known in heads:  # which grows as it is read
        heads += [export for export in exports.get(known, ()) if export not in heads]
    return [(owner, there + dot + member) for owner, there in heads]


def ask_paddle(names: list[_Name]) -> dict[_Name, str | None]:
    with tempfile.TemporaryDirectory(prefix="paddle-stubs-") as scratch:
        question, answer = Path(scratch, "question.json"), Path(scratch, "answer.json")
        question.write_text(json.dumps({"path": list(map(str, search_path())), "names": names}), "utf-8")
        try:
            done = subprocess.run(
                [sys.executable, "-B", probe.__file__, question, answer],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_IMPORT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise ImportFailure(f"it took over {_IMPORT_SECONDS} s") from error
        if not answer.exists():
            said = done.stderr.decode(errors="replace").strip().splitlines() if done.returncode > 0 else []
            cause = [line for line in said if re.match(r"\w+Error: ", line)] or said or [_end(done.returncode)]
            raise ImportFailure(cause[-1])
        return dict(zip(names, json.loads(answer.read_text("utf-8"))))


def _end(status: int) -> str:
    return f"exit status {status}" if status >= 0 else f"the process was ended by a signal: {signal.strsignal(-status)}"


def _parse(file: Path) -> list[ast.stmt]:
    """Nothing for a file that this Paddle lacks, or that this Python cannot read."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about Paddle's own string escapes
            return ast.parse(file.read_bytes()).body
    except (OSError, SyntaxError, ValueError):
        return []


def _read_source(paddle: Path, module: str) -> dict[str, str]:
    path = paddle.joinpath(*module.split(".")[1:])
    body = _parse(path / "__init__.py" if path.is_dir() else path.with_suffix(".py"))
    return {each.name: ast.literal_eval(each.docstring.value) for each in definitions(body) if each.docstring}


def _read_native_docs(paddle: Path) -> dict[str, str]:
    """The docs of the C++ ops. Paddle attaches them to the ops in `paddle`, but not to those in `nn.functional`."""
    return {op.name: op.docstring for op in native_ops(_parse(paddle / "_paddle_docs.py"))}
