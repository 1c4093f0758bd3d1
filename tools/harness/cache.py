"""Keep slow results under .envs/ for as long as what they depend on stays the same."""

from __future__ import annotations

import hashlib
import os
import pickle
from collections.abc import Callable, Sequence
from typing import TypeVar

from harness.environments import OWN

FOLDER = OWN / "cache"

_T = TypeVar("_T")


def cached(
    name: str,
    conditions: object,
    keys: Sequence[str],
    compute: Callable[[list[str]], Sequence[_T]],
    keep: Callable[[_T], bool] = lambda _: True,
) -> list[_T]:
    """A result for each key. `compute` gets, in one batch, the keys that have none under the same `conditions`."""
    file = FOLDER / f"{name}.pickle"
    stamp = hashlib.sha256(repr(conditions).encode()).digest()
    stored = file.read_bytes() if file.exists() else b""
    known: dict[str, _T] = pickle.loads(stored[len(stamp) :]) if stored.startswith(stamp) else {}
    if missing := [key for key in dict.fromkeys(keys) if key not in known]:
        known.update(zip(missing, compute(missing), strict=True))
        FOLDER.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(stamp + pickle.dumps({key: result for key, result in known.items() if keep(result)}))
        draft.replace(file)
    return [known[key] for key in keys]
