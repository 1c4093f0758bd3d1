"""The entry of the `mypy` hooks: `python -m paddle_stubs.mypy_hook [--paddle=LINE] OPTION... FILE...`.

One run of mypy holds one module of each name, and stops at a second. So the files are checked in groups, one for each
folder that Python would import them from. That also keeps the verdict on a file apart from what else is staged.
"""

from __future__ import annotations

import itertools
import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

_SUFFIXES = (".py", ".pyi")
_TWO_NAMES = b"Source file found twice under different module names"


def main(arguments: Sequence[str]) -> int:
    line = arguments[0].removeprefix("--paddle=") if arguments and arguments[0].startswith("--paddle=") else None
    if line and not metadata.version("paddle-stubs").startswith(f"{line}."):
        print(f"This hook needs `--config-settings=paddle={line}` in its additional_dependencies.", file=sys.stderr)
        return 2
    files = list(itertools.takewhile(_is_source, reversed(arguments)))[::-1]
    options = arguments[bool(line) : len(arguments) - len(files)]
    return max(_check(options, group) for group in groups(files) or [[]])


def _is_source(argument: str) -> bool:
    """Tells the files that pre-commit adds from an option's value, such as mypy.ini."""
    try:
        with open(argument, "rb") as file:
            return argument.lower().endswith((*_SUFFIXES, ".pyw")) or file.read(2) == b"#!"
    except OSError:
        return False


def groups(files: Sequence[str]) -> list[list[str]]:
    found: dict[tuple[Path, int], list[str]] = defaultdict(list)
    seen: Counter[Path] = Counter()  # `run` and `run.py` are one module, and so are `a.py` and `a.pyi`
    for file in files:
        path = Path(file).absolute()
        module = path.parent if path.stem == "__init__" else path.with_suffix("")
        found[_base(file), seen[module]].append(file)
        seen[module] += 1
    return list(found.values())


def _base(file: str) -> Path:
    folders = Path(file).absolute().parents
    return next((each for each in folders if not (_has_init(each) and each.name.isidentifier())), folders[0])


def _has_init(folder: Path) -> bool:
    return any((folder / f"__init__{suffix}").is_file() for suffix in _SUFFIXES)


def _check(options: Sequence[str], files: list[str]) -> int:
    variables, source = dict(os.environ), Path("src").absolute()
    if source.is_dir() and not any(Path(file).absolute().is_relative_to(source) for file in files):
        variables["MYPYPATH"] = os.pathsep.join(filter(None, [variables.get("MYPYPATH"), "src"]))
    # A folder without `__init__.py` that is imported by its name makes mypy stop too, until it is told the base.
    attempts = [([], variables), (["--explicit-package-bases"], dict(os.environ))]
    if files and _has_init(base := _base(files[0])):  # so does one with that file and a name such as `exp-1`
        variables["MYPYPATH"] = os.pathsep.join(filter(None, [str(base), variables.get("MYPYPATH")]))
        attempts = [(["--explicit-package-bases"], variables)]
    for extra, environment in attempts:
        command = [sys.executable, "-I", "-m", "mypy", "--scripts-are-modules", *extra, *options, *files]
        done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        if _TWO_NAMES not in done.stdout:
            break
    sys.stdout.buffer.write(done.stdout)
    return abs(done.returncode)  # negative after a signal


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
