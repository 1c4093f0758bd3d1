"""What the runtime made of each form of argument: the table that `make arguments` writes and the rules read."""

from __future__ import annotations

import json
import re
import tomllib
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from generator.inputs import INPUTS

TABLE = INPUTS / "arguments.toml"

# The forms of an argument. `items(form)` is a sequence of them, and an option is its own `repr`.
NUMBER, INTEGER, FLOATING, TENSOR, PATH, TUPLE, LIST = (
    "number", "np.integer", "np.floating", "Tensor", "Path", "tuple", "list",
)  # fmt: skip

_HEADER = """\
# Written by `make arguments ARGS=--write`; docs/maintainers/arguments.md has the method.
# For each parameter, the forms that run (+), that raise (-) and that gave no verdict (?). [form] is a sequence of them.
"""
_PROGRAMS = "measured-in"
_PATH_NAME = re.compile(r"(\w+_)?((file)?paths?|dir(ectory|_?name)?|file(s|_?name|list)?|folder|root|path_prefix)")


class Verdict(StrEnum):
    """Weakest first: of several calls, the strongest verdict counts."""

    RAISES = "-"
    UNSURE = "?"
    RUNS = "+"


Verdicts = dict[str, Verdict]  # by form


@dataclass
class Entry:
    programs: list[str] = field(default_factory=list)  # the examples and samples that hold the calls
    parameters: dict[str, Verdicts] = field(default_factory=dict)

    def add(self, program: str, parameter: str, verdicts: Verdicts) -> None:
        self.programs = sorted({*self.programs, program})
        for form, verdict in verdicts.items():
            known = self.parameters.setdefault(parameter, {})
            known[form] = max(verdict, known.get(form, verdict), key=list(Verdict).index)


def items(form: str) -> str:
    return f"[{form}]"


def is_option(form: str) -> bool:
    return form.startswith("'")


def names_a_path(parameter: str) -> bool:
    return bool(_PATH_NAME.fullmatch(parameter))


def as_text(verdicts: Verdicts) -> str:
    return " ".join(f"{verdict}{form}" for form, verdict in sorted(verdicts.items()))


def read(file: Path = TABLE) -> dict[str, Entry]:
    """The entry of each function, by the name under which its stub defines it."""
    return {
        name: Entry(
            row.pop(_PROGRAMS),
            {parameter: {word[1:]: Verdict(word[0]) for word in text.split()} for parameter, text in row.items()},
        )
        for name, row in tomllib.loads(file.read_text("utf-8")).items()
    }


def write(table: dict[str, Entry], file: Path = TABLE) -> None:
    sections = [
        f'["{name}"]\n{_PROGRAMS} = {json.dumps(entry.programs)}\n'
        + "".join(f'{parameter} = "{as_text(found)}"\n' for parameter, found in sorted(entry.parameters.items()))
        for name, entry in sorted(table.items())
    ]
    draft = file.with_suffix(".draft")
    draft.write_text("\n".join([_HEADER, *sections]), "utf-8")
    draft.replace(file)
