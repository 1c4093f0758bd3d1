"""How the time of `paddle-stubs check-static` grows with its input, and how it compares with another checkout's."""

from __future__ import annotations

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import pages
from harness.environments import ROOT

TREE = "files of 500 lines that import each other"
MAX_GROWTH = {"models in files of 500 lines": 12, TREE: 12}
MAX_GROWTH_OF_A_FILE = 15
BYTECODE = tempfile.TemporaryDirectory()
PAGE = ROOT / "docs" / "maintainers" / "check-static.md"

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


EXPORT = """
from m{imported} import Net{n}
paddle.jit.save(Net{n}(8), "out", input_spec=[paddle.static.InputSpec([None, 8])])
"""


def repeat(template: str, lines: int) -> str:
    return "".join(template.format(n=n, after=n + 1) for n in range(lines // template.count("\n")))


SHAPES: dict[str, Callable[[int], list[str]]] = {
    "models in files of 500 lines": lambda lines: [HEAD + repeat(MODEL, 500)] * (lines // 500),
    TREE: lambda lines: [
        HEAD + repeat(MODEL, 500) + (EXPORT.format(imported=number // 2, n=number % 25) if number else "")
        for number in range(lines // 500)
    ],
    "models in one file": lambda lines: [HEAD + repeat(MODEL, lines)],
    "one function, a finding every 3 lines": lambda lines: [
        HEAD + CONVERTED + repeat("    if x.sum() > {n}:\n        y{n} = x\n    z = y{n}\n", lines)
    ],
    "one chain of calls": lambda lines: [
        f"{HEAD}{CONVERTED}    return g0(x)\n" + repeat("def g{n}(x):\n    return g{after}(x) + g{after}(x)\n", lines)
    ],
}


def seconds(files: list[str], checkout: Path) -> float:
    """The processor time of the command, which other work on the machine disturbs less than the clock's."""
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(files):
            Path(folder, f"m{number}.py").write_text(text)
        command = [sys.executable, "-m", "paddle_stubs", "check-static", folder]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(checkout / "tools"), str(checkout)])}
        environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": BYTECODE.name}  # as when installed
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(f"check-static failed:\n{done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def least(jobs: list[tuple[list[str], Path]], runs: int) -> list[float]:
    """The least time of each job. They take turns, so that a slow spell of the machine hits all alike."""
    return [min(times) for times in zip(*([seconds(*job) for job in jobs] for _ in range(runs)), strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=100_000, help="size of the large input (default: 100000)")
    parser.add_argument("--runs", type=int, default=5, help="of which the least counts (default: 5)")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="also time this checkout on the large input")
    parser.add_argument("--write", action="store_true", help="put the table into the maintainers' page")
    args = parser.parse_args()
    if args.lines < 10_000:
        parser.error("--lines must be at least 10000, or start-up hides the growth")
    if sys.platform == "linux":  # two busy threads of one core each take more processor time for the same work
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    (start_up,) = least([([HEAD + repeat(MODEL, 20)], ROOT)], args.runs + 1)  # the first run compiles
    rows, faults = [], []
    for name, shape in SHAPES.items():
        jobs = [(shape(args.lines // 10), ROOT), (shape(args.lines), ROOT)]
        small, large, *other = least(jobs + ([(jobs[1][0], args.against.resolve())] if args.against else []), args.runs)
        growth = (large - start_up) / (small - start_up)
        rows.append([name, f"{small:.2f} s", f"{large:.2f} s", f"{growth:.1f}", *(f"{large / t:.2f}" for t in other)])
        if growth > MAX_GROWTH.get(name, MAX_GROWTH_OF_A_FILE):
            faults.append(f"{name}: ten times the input took {growth:.1f} times as long")
    header = ["input", f"{args.lines // 10:,} lines", f"{args.lines:,} lines", "growth", "to the other checkout"]
    text = f"{pages.table(header[: len(rows[0])], rows)}\n\nGrowth leaves out {start_up:.2f} s of start-up."
    print(text, *faults, sep="\n")
    if args.write:
        pages.write(PAGE, "speed", text)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
