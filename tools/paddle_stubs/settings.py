"""What a checking command reports: `--select`, `--ignore`, `--exclude` and `[tool.paddle-stubs]` in pyproject.toml."""

from __future__ import annotations

import argparse
import difflib
import os
import sys
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from paddle_stubs.codes import CODES
from paddle_stubs.errors import CommandError
from paddle_stubs.patterns import Patterns
from paddle_stubs.report import Finding

_TABLE = "paddle-stubs"
_KEYS = ("exclude", "select", "ignore")
_ALL_CODES = {code for codes in CODES.values() for code in codes}


def add_options(parser: argparse.ArgumentParser) -> None:
    for flag, effect in (("--select", "report only these codes"), ("--ignore", "do not report these codes")):
        parser.add_argument(flag, action="extend", type=_listed, metavar="CODE,...", help=effect)


def _listed(text: str) -> list[str]:
    return [code.strip() for code in text.split(",")]


class Choice(NamedTuple):
    codes: frozenset[str]
    excluded: Patterns


class Settings:
    """One command's flags, on top of the table that is nearest to each file. Bad ones raise CommandError."""

    def __init__(
        self,
        command: str,
        select: Sequence[str] | None = None,
        ignore: Sequence[str] | None = None,
        exclude: Sequence[str] | None = None,
    ) -> None:
        self._command, self._codes = command, frozenset(CODES[command])
        _check_known([*(select or ()), *(ignore or ())], _ALL_CODES, "unknown code", self._codes)
        self._select, self._ignore, self._exclude = self._codes & set(select or ()), ignore or (), exclude or ()
        if select and not self._select:
            raise CommandError(f"--select names no code of {command}; the choices are {', '.join(CODES[command])}")
        self._choices: dict[Path, Choice] = {}

    def keeps(self, finding: Finding) -> bool:
        return finding.code in self.at(finding.path).codes and not self.excludes(finding.path)

    def excludes(self, path: str, is_folder: bool = False) -> bool:
        return self.at(path).excluded.match(path, is_folder)

    def at(self, path: str) -> Choice:
        """What holds for a file, or for a folder as an entry of its parent."""
        return self._in(Path(os.path.abspath(path)).parent)

    def _in(self, folder: Path) -> Choice:
        if folder not in self._choices:
            path = folder / "pyproject.toml"
            table = _read(path, self._command) if os.path.isfile(path) else None
            is_top = folder == folder.parent or os.path.exists(folder / ".git")
            own = table is not None or is_top
            self._choices[folder] = self._choice(folder, table or {}) if own else self._in(folder.parent)
        return self._choices[folder]

    def _choice(self, folder: Path, table: dict[str, list[str]]) -> Choice:
        # A `select` that names none of this command's codes does not turn the command off.
        stored = (self._codes & set(table.get("select", ())) or self._codes).difference(table.get("ignore", ()))
        excluded = Patterns().plus_excluded(folder, table.get("exclude", ())).plus_excluded(Path.cwd(), self._exclude)
        return Choice((self._select or stored).difference(self._ignore), excluded)


def _read(path: Path, command: str) -> dict[str, list[str]] | None:
    """The keys of our table, if the file has one. Those of the command's own subtable win."""
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        if b"stub" not in path.read_bytes().replace(b"\0", b"").lower():
            return None  # such as a template, which need not be valid
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise CommandError(f"cannot read {path}: {error}") from None
    for key, value in document.items():
        if _normal(key) == _TABLE or (key == "tools" and isinstance(value, dict) and _TABLE in map(_normal, value)):
            raise CommandError(f"{path}: the settings under [{key}] belong under [tool.{_TABLE}]")
    tools = document["tool"] if isinstance(document.get("tool"), dict) else {}
    if isinstance(tools.get("paddle"), dict) and "stubs" in tools["paddle"]:
        raise CommandError(f"{path}: the settings under [tool.paddle.stubs] belong under [tool.{_TABLE}]")
    table = _pop_table(tools, _TABLE, f"{path}: `tool.{_TABLE}`")
    for name in difflib.get_close_matches(_TABLE, tools, n=1, cutoff=0.85):
        raise CommandError(f"{path}: unknown table [tool.{name}]; did you mean [tool.{_TABLE}]?")
    if table is None:
        return None
    subtables = {name: _pop_table(table, name, f"{path}: `tool.{_TABLE}.{name}`") for name in CODES}
    _check_known(table, (*_KEYS, *CODES), f"{path}: unknown key in [tool.{_TABLE}]", _KEYS)
    table.update(subtables[command] or {})
    _check_known(table, _KEYS, f"{path}: unknown key in [tool.{_TABLE}.{command}]", _KEYS)
    for key, value in table.items():
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise CommandError(f'{path}: `{key}` must be a list of strings, as in {key} = ["..."]')
        _check_known(() if key == "exclude" else value, _ALL_CODES, f"{path}: unknown code in `{key}`", CODES[command])
    return table


def _normal(name: str) -> str:
    return name.lower().replace("_", "-")


def _pop_table(parent: dict[str, Any], name: str, shown: str) -> dict[str, Any] | None:
    """The table of that name, which may be spelt with `_` or capitals, as the name of a package may."""
    found = [parent.pop(key) for key in list(parent) if _normal(key) == name]
    if len(found) > 1:
        raise CommandError(f"{shown} is there twice, in two spellings; keep one")
    if found and not isinstance(found[0], dict):
        raise CommandError(f"{shown} must be a table")
    return found[0] if found else None


def _check_known(names: Iterable[str], known: Collection[str], complaint: str, choices: Collection[str]) -> None:
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(name, known, n=1)
            hint = f"did you mean `{close[0]}`?" if close else f"the choices are {', '.join(sorted(choices))}"
            raise CommandError(f"{complaint}: `{name}`; {hint}")
