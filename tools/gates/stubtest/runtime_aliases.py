"""The keywords that Paddle's alias decorators know for a function, read from the live wrappers."""

from __future__ import annotations

import inspect

from generator.read import live
from generator.read.native import WRAPPERS
from generator.rules.spellings import native_spelling, native_table


def of(function: object) -> set[str]:
    if getattr(function, "__module__", None) == WRAPPERS or inspect.isbuiltin(function):  # tests/calls runs these
        stated = native_table().get(getattr(function, "__name__", "").removeprefix("_"), {})
        return set(live.strings(native_spelling(stated).aliases))
    return live.wrapper_words(function)
