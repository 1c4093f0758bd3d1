"""Formats the rendered stubs, compares them with a tree, and writes them."""

from __future__ import annotations

import contextlib
import difflib
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from generator.api import Api
from generator.emit import waivers
from generator.emit.render import GENERATED, render
from generator.errors import GeneratorError
from generator.model import Module
from generator.read.sources import module_of
from harness.environments import BIN, ROOT

Files = dict[Path, str]  # text by path, relative to the root of the stubs


def formatted_files(api: Api) -> Files:
    texts = {_path(module): render(module) for module in api.generated()}
    return {path: waivers.apply(module_of(Path(), path), text) for path, text in _formatted(texts).items()}


def core_files(api: Api) -> Files:
    """The hand-written stubs as this release has them. One that was pruned or changed counts as generated."""
    sources = {_path(module): api.names.hand_written(name) for name, module in api.modules.items()}
    texts = {path: source.text for path, source in sources.items() if source}
    changed = {
        path: f"{GENERATED} by `make releases` from the hand-written stub.\n{text.partition(chr(10))[2]}"
        for path, text in texts.items()
        if text != (api.names.stubs / path).read_text("utf-8")
    }
    return texts | _formatted(changed, "F401", "F811")


def _path(module: Module) -> Path:
    path = Path(*module.name.split(".")[1:])
    return path / "__init__.pyi" if module.is_package else path.with_suffix(".pyi")


def _formatted(texts: Files, *fixes: str) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for path, text in texts.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text, encoding="utf-8")
        select = ",".join(["I", "RUF022", *fixes])
        for step in (["check", f"--select={select}", "--fix", "--output-format=concise"], ["format"]):
            command = [str(BIN / "ruff"), *step, "--quiet", "--no-cache", f"--config={ROOT / 'pyproject.toml'}", "."]
            done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
            if done.returncode:
                raise GeneratorError(f"ruff refuses the generated stubs:\n{done.stdout}{done.stderr}")
        return generated_files(root)


def generated_files(root: Path) -> Files:
    texts = {file.relative_to(root): file.read_text(encoding="utf-8") for file in sorted(root.rglob("*.pyi"))}
    return {path: text for path, text in texts.items() if text.startswith(GENERATED)}


def diff(old: Files, new: Files) -> Iterator[str]:
    for path in sorted(old.keys() | new.keys()):
        before, after = (files.get(path, "").splitlines(keepends=True) for files in (old, new))
        yield from difflib.unified_diff(before, after, f"committed/{path}", f"regenerated/{path}")


def write(root: Path, old: Files, new: Files) -> int:
    """Turn the generated files under `root` from `old` into `new`, and count those that had to change."""
    if foreign := sorted(str(path) for path in new.keys() - old.keys() if (root / path).exists()):
        raise GeneratorError(f"the first line says neither `# Generated` nor `# Hand-written`: {', '.join(foreign)}")
    changed = {root / path: text for path, text in new.items() if old.get(path) != text}
    staged = {file: file.with_suffix(".new") for file in changed}
    try:  # stage every file before replacing any
        for file, text in changed.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            staged[file].write_text(text, encoding="utf-8")
        for file, copy in staged.items():
            copy.replace(file)
    except OSError as error:
        for copy in filter(Path.is_file, staged.values()):
            copy.unlink()
        raise GeneratorError(f"cannot write the stubs: {error}") from None
    for path in old.keys() - new.keys():
        (root / path).unlink()
        with contextlib.suppress(OSError):  # an empty folder would pass for a namespace package
            os.removedirs((root / path).parent)
    return len(changed) + len(old.keys() - new.keys())
