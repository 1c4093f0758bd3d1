"""The forms of an argument, and what the runtime made of each."""

from __future__ import annotations

from enum import StrEnum

# `items(form)` is a sequence of them, and an option is its own `repr`.
NUMBER, INTEGER, FLOATING, TENSOR, PATH, TUPLE, LIST = (
    "number", "np.integer", "np.floating", "Tensor", "Path", "tuple", "list",
)  # fmt: skip


class Verdict(StrEnum):
    """Weakest first: of several calls, the strongest verdict counts."""

    RAISES = "-"
    UNSURE = "?"
    RUNS = "+"


Verdicts = dict[str, Verdict]  # by form
Measured = dict[str, dict[str, Verdicts]]  # by function, as its stub names it, and by parameter


def items(form: str) -> str:
    return f"[{form}]"


def is_option(form: str) -> bool:
    return form.startswith("'")


def strongest(known: Verdicts, new: Verdicts) -> Verdicts:
    return known | {
        form: max(verdict, known.get(form, verdict), key=list(Verdict).index) for form, verdict in new.items()
    }
