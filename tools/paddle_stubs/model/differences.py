"""Whether two results differ by more than rounding, and whether a result is worth comparing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from paddle_stubs.model.evidence import Run
from paddle_stubs.model.trees import leaves, mapped

SHARE, _MOST_SHARE = 1e-3, 0.1
_NUMERIC = (np.ndarray, np.generic, int, float, complex)
_KINDS = {"b": "bool", "i": "integer", "u": "integer", "f": "float", "c": "complex"}


def difference(wanted: Any, got: Any, share: float = SHARE, where: str = "") -> str:
    """How `got` differs from `wanted`; empty if it does not."""
    at = where and f" at {where}"
    if isinstance(wanted, list) and isinstance(got, np.ndarray) and all(np.isscalar(x) for x in leaves(wanted)):
        wanted = np.array(wanted)
    if isinstance(wanted, (list, dict)) or isinstance(got, (list, dict)):
        if _outline(wanted) != _outline(got):
            return f"{_outline(got)} instead of {_outline(wanted)}{at}"
        keys = wanted if isinstance(wanted, dict) else range(len(wanted))
        return next(filter(None, (difference(wanted[k], got[k], share, f"{where}[{k!r}]") for k in keys)), "")
    if not (isinstance(wanted, _NUMERIC) and isinstance(got, _NUMERIC)):
        same = _outline(wanted) == _outline(got)
        return "" if same else f"{_outline(got)} instead of {_outline(wanted)}{at}"
    ours, theirs = np.asarray(wanted), np.asarray(got)
    if ours.shape != theirs.shape and not ours.size == theirs.size == 1:
        return f"shape {list(theirs.shape)} instead of {list(ours.shape)}{at}"
    if isinstance(wanted, np.ndarray) and _KINDS.get(ours.dtype.kind) != _KINDS.get(theirs.dtype.kind):
        return f"{theirs.dtype} instead of {ours.dtype}{at}"
    if ours.dtype.kind not in _KINDS:
        return ""
    known = ours.ravel() == ours.ravel()  # NaN is no answer to hold the export to
    ours, theirs = ours.ravel()[known], theirs.ravel()[known]
    if ours.dtype.kind in "fc":
        # Rounding errors scale with the typical element, not with the one in which terms happen to cancel.
        share = max(share, 1e-2) if ours.dtype == np.float16 else share
        floor = share * _typical(ours) + float(np.finfo(ours.dtype).tiny)
        with np.errstate(all="ignore"):
            overflowed = np.isinf(ours) & ~(np.abs(theirs) < np.finfo(ours.dtype).max / 2)
            wrong, allowed = ~(np.isclose(theirs, ours, rtol=share, atol=floor) | overflowed), 0
    else:
        wrong, allowed = ours != theirs, ours.size // 2000  # a near tie in `argmax` may fall either way
    if wrong.sum() <= allowed:
        return ""
    return f"{theirs[wrong][0].item():.6g} instead of {ours[wrong][0].item():.6g}{at}"


def _outline(value: Any) -> str:
    if isinstance(value, (list, dict)):
        return f"{len(value)} items" if isinstance(value, list) else f"keys {sorted(map(str, value))}"
    if isinstance(value, np.ndarray):
        return "a tensor"
    return repr(value) if value is None or isinstance(value, (str, int, float)) else f"a {type(value).__name__}"


def _typical(values: Any) -> float:
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    return float(np.median(sizes)) if sizes.size else 0.0


def allowing_for_rounding(result: Any, nudged: Sequence[Any]) -> tuple[Any, float]:
    """The share by which `result` may differ, given the results of inputs that differ in their last bits.

    A tensor that is nothing but rounding errors is made NaN, so that it is not compared.
    """
    others, shares = iter(zip(*map(leaves, nudged))), [SHARE]

    def judged(leaf: Any) -> Any:
        twins = next(others, ())
        if not isinstance(leaf, np.ndarray) or leaf.dtype.kind != "f" or not leaf.size:
            return leaf
        with np.errstate(all="ignore"):
            changes = [np.nan_to_num(np.abs(twin - leaf)) for twin in twins if np.shape(twin) == leaf.shape]
        noise = 8 * float(np.quantile(np.max(changes, axis=0), 0.9)) if changes else 0
        if noise > _MOST_SHARE * _typical(leaf):
            return np.full_like(leaf, np.nan)
        shares.append(noise and noise / _typical(leaf))
        return leaf

    return mapped(judged, result), max(shares)


def hollow_results(runs: Sequence[Run]) -> dict[int, str]:
    """The results, by number, that were NaN, zero or empty in every run, so that any export would match them."""
    kinds: dict[int, list[str]] = {}
    for run in runs:
        for number, (leaf, node) in enumerate(zip(leaves(run.result), run.trace.results)):
            if isinstance(leaf, np.ndarray):
                is_label = leaf.dtype.kind in "biu" and node is not None and node.from_weights  # 0 is as good as any
                kinds.setdefault(number, []).append("" if is_label and leaf.size else _hollow(leaf))
    return {number: " or ".join(sorted(set(found))) for number, found in kinds.items() if all(found)}


def _hollow(values: Any) -> str:
    finite = np.isfinite(values)
    if values[finite].any():
        return ""
    return (
        "empty" if not values.size else "all zero" if finite.all() else "NaN" if np.isnan(values).any() else "infinite"
    )
