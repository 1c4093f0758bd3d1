"""The codes of each command's findings. Both commands share the settings, so each must know the other's codes."""

CODES: dict[str, tuple[str, ...]] = {
    "check-static": (
        "branch-raises",
        "branch-returns",
        "branch-values",
        "dynamic-length",
        "eager-only",
        "frozen-state",
        "isinstance-tensor",
        "legacy-op",
        "loop-exit",
        "lost-in-place",
        "outer-write",
        "stray-parameter",
        "tensor-truth",
        "unbound-name",
    ),
    "check-model": (
        "attribute",
        "crash",
        "differs",
        "dtype",
        "error",
        "export",
        "shape",
        "timeout",
    ),
}
