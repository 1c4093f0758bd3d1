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
from generator.read.sources import module_of
from harness.environments import BIN, ROOT

Files = dict[Path, str]  # text by path, relative to the root of the stubs


def formatted_files(api: Api) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for module in api.generated():
            parts = module.name.split(".")[1:]
            file = (
                root.joinpath(*parts, "__init__.pyi")
                if module.is_package
                else root.joinpath(*parts).with_suffix(".pyi")
            )
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(render(module), encoding="utf-8")
        for step in (["check", "--select=I,RUF022", "--fix", "--output-format=concise"], ["format"]):
            command = [str(BIN / "ruff"), *step, "--quiet", "--no-cache", f"--config={ROOT / 'pyproject.toml'}", "."]
            done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
            if done.returncode:
                raise GeneratorError(f"ruff refuses the generated stubs:\n{done.stdout}{done.stderr}")
        files = generated_files(root)
    return {path: waivers.apply(module_of(Path(), path), text) for path, text in files.items()}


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
