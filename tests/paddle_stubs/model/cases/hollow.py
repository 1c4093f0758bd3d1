"""Models without a finding whose results prove nothing about their export."""

# ruff: noqa: F841  # INPUTS is read by the tests


def fine_result_is_zero(x):
    INPUTS = ["float32[batch,4]"]
    return x * 0


def fine_result_is_empty(x):
    INPUTS = ["float32[batch,4]"]
    return x[x > 99]


def fine_result_needs_larger_inputs(x):
    INPUTS = ["float32[batch,4]"]
    return (x - 50).log()
