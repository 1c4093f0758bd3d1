"""The table `[tool.paddle-stubs]` of pyproject.toml."""

from __future__ import annotations

import difflib
import sys
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from paddle_stubs.errors import CommandError

_SECTION = "check-static"


class Settings(NamedTuple):
    folder: Path  # that `exclude` is relative to
    exclude: list[str]
    select: list[str] | None
    ignore: list[str]


def load(start: Path, codes: Collection[str]) -> Settings:
    """The nearest table at or above the folder. A key stands in it, or in its subtable for this command, which wins."""
    for folder in (start, *start.parents):
        path = folder / "pyproject.toml"
        if path.is_file() and (table := _table(path)) is not None:
            own = table.pop(_SECTION, {})
            if not isinstance(own, dict):
                raise CommandError(f"{path}: `tool.paddle-stubs.{_SECTION}` must be a table")
            table.update(own)
            check_known(table, Settings._fields[1:], f"{path}: unknown key in [tool.paddle-stubs]")
            for key, value in table.items():
                if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
                    raise CommandError(f'{path}: `{key}` must be a list of strings, as in {key} = ["..."]')
                check_known(() if key == "exclude" else value, codes, f"{path}: unknown code in `{key}`")
            return Settings(folder, table.get("exclude", []), table.get("select"), table.get("ignore", []))
        if (folder / ".git").exists():
            break
    return Settings(start, [], None, [])


def _table(path: Path) -> dict[str, Any] | None:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        tools = tomllib.loads(path.read_text(encoding="utf-8-sig")).get("tool")
    except (OSError, ValueError) as error:
        raise CommandError(f"cannot read {path}: {error}") from None
    table = tools.get("paddle-stubs") if isinstance(tools, dict) else None
    if not (table is None or isinstance(table, dict)):
        raise CommandError(f"{path}: `tool.paddle-stubs` must be a table")
    return table


def check_known(names: Iterable[str], known: Collection[str], complaint: str) -> None:
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(name, known, n=1)
            hint = f"did you mean `{close[0]}`?" if close else f"the choices are {', '.join(sorted(known))}"
            raise CommandError(f"{complaint}: `{name}`; {hint}")
