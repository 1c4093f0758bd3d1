"""How the time of `paddle-stubs check-static` grows with its input, for several shapes of input."""

from __future__ import annotations

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness.environments import BIN

RUNS = 3
MAX_GROWTH = 1.5  # times what linear growth would give

HEAD = "import paddle\nfrom paddle import Tensor, nn\nfrom paddle.jit import to_static\n"
CONVERTED = "@to_static(full_graph=True)\ndef f(x: Tensor):\n"
MODEL = """
def scale{n}(x, gain: float):
    return paddle.tanh(x) * gain

class Net{n}(nn.Layer):
    def __init__(self, width: int):
        super().__init__()
        self.linear = nn.Linear(width, width)

    @to_static(full_graph=True)
    def forward(self, x: Tensor, steps: int = 2):
        for step in range(steps):
            x = scale{n}(self.linear(x), 0.5)
        if x.sum() > 0:
            y = x.reshape([-1, x.shape[-1]])
        elif x.ndim == 2:
            y = -x
        else:
            y = paddle.zeros_like(x)
        return y, y.mean()
"""


def repeat(template: str, lines: int) -> str:
    return "".join(template.format(n=n, after=n + 1) for n in range(lines // template.count("\n")))


SHAPES: dict[str, Callable[[int], list[str]]] = {
    "models in files of 500 lines": lambda lines: [HEAD + repeat(MODEL, 500)] * (lines // 500),
    "models in one file": lambda lines: [HEAD + repeat(MODEL, lines)],
    "one function, a finding every 3 lines": lambda lines: [
        HEAD + CONVERTED + repeat("    if x.sum() > {n}:\n        y{n} = x\n    z = y{n}\n", lines)
    ],
    "one chain of calls": lambda lines: [
        f"{HEAD}{CONVERTED}    return g0(x)\n" + repeat("def g{n}(x):\n    return g{after}(x) + g{after}(x)\n", lines)
    ],
}


def seconds(files: list[str]) -> float:
    """The processor time of the command, which other work on the machine disturbs less than the clock's."""
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(files):
            Path(folder, f"m{number}.py").write_text(text)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = subprocess.run([BIN / "paddle-stubs", "check-static", folder], capture_output=True, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(f"check-static failed:\n{done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=100_000, help="size of the large input (default: 100000)")
    lines = parser.parse_args().lines
    if lines < 10_000:
        parser.error("--lines must be at least 10000, or start-up hides the growth")
    start_up = statistics.median(seconds([HEAD + repeat(MODEL, 20)]) for _ in range(RUNS))
    print(f"start-up: {start_up:.2f} s, left out of the ratios\n")
    print(f"| input | {lines // 10:,} lines | {lines:,} lines | ratio |\n|---|---|---|---|")
    ratios = []
    for name, shape in SHAPES.items():
        small, large = (statistics.median(seconds(shape(size)) for _ in range(RUNS)) for size in (lines // 10, lines))
        ratios.append((large - start_up) / (small - start_up))
        print(f"| {name} | {small:.2f} s | {large:.2f} s | {ratios[-1]:.1f} |", flush=True)
    if max(ratios) > 10 * MAX_GROWTH:
        print(f"ten times the input took more than {10 * MAX_GROWTH:.0f} times as long", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
