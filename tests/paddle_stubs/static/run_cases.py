"""Hold the cases and programs against Paddle, in sandboxed children of one process, and write the outcome as JSON.

`run_cases.py OUTPUT FILE...` runs each case of the files eagerly and converted. `run_cases.py OUTPUT FOLDER...` has
check-model judge the program in each folder, on the input in its file `input`.
"""

import copy
import importlib.util
import json
import os
import sys
import warnings
from functools import partial
from pathlib import Path

import numpy as np

import paddle
from harness.sandbox import Lost, run_all
from paddle_stubs.model.engine import check
from paddle_stubs.model.records import Request

INPUTS = ([1.0, 2.0], [-1.0, -2.0])  # one for each side of `x.sum() > 0`
BATCH = 20  # cases to a child, since a fork costs more than a case
PROGRAM_SECONDS = 6  # one of them makes the converter loop for ever


def plain(value):
    if isinstance(value, (paddle.Tensor, np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return {key: plain(item) for key, item in value.items()} if isinstance(value, dict) else value


def outcome(case, values, converted):
    paddle.jit.enable_to_static(converted)
    try:
        paddle.seed(0)
        function = case() if isinstance(case, type) else case
        return "gives", [plain(function(paddle.to_tensor(values))) for _ in range(getattr(case, "calls", 1))]
    except Exception as error:
        return "raises", str(error)[-300:]


def cases(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return [(f"{path.stem}.{n}", case) for n, case in vars(module).items() if n.startswith(("fine_", "breaks_"))]


def compare(batch, converting=True):
    results = {}
    for name, case in batch:
        eager = {i: result for i, values in enumerate(INPUTS) if (result := outcome(case, values, False))[0] == "gives"}
        pairs = ((expected, outcome(case, INPUTS[i], True) if converting else "dies") for i, expected in eager.items())
        results[name] = {"runs": len(eager), "difference": next((repr(p) for p in pairs if p[0] != p[1]), None)}
    return results


def run_batches(batches):
    """A case may bring its process down. Then its batch is halved until it stands alone."""
    results = {}
    for batch, result in zip(batches, run_all([partial(compare, batch) for batch in batches]), strict=True):
        if result is Lost.OUT_OF_MEMORY:
            sys.exit(f"out of memory in one of {[name for name, _ in batch]}")
        if isinstance(result, Lost) and len(batch) > 1:
            result = run_batches([batch[::2], batch[1::2]])
        results |= run_all([partial(compare, batch, False)])[0] if isinstance(result, Lost) else result
    return results


def judge(folder):
    found = check(Request(str(folder / "export.py"), "net", ((folder / "input").read_text(),)), os.getcwd())
    return [f"error: {error.message}" for error in found.errors] + [f"{f.code}: {f.message}" for f in found.findings]


def warm_up(x):
    return x * copy.copy(1)  # the first such call that the converter meets makes it list whole libraries


def main():
    warnings.simplefilter("ignore")
    output, *paths = map(Path, sys.argv[1:])
    paddle.jit.to_static(warm_up, full_graph=True)(paddle.ones([1]))
    if paths[0].is_dir():
        verdicts = run_all([partial(judge, folder) for folder in paths], cpu_seconds=PROGRAM_SECONDS)
        results = {
            p.name: [f"export: {v.value}"] if isinstance(v, Lost) else v for p, v in zip(paths, verdicts, strict=True)
        }
    else:
        pending = [case for path in paths for case in cases(path)]
        results = run_batches([pending[start : start + BATCH] for start in range(0, len(pending), BATCH)])
    output.write_text(json.dumps(results))


if __name__ == "__main__":
    main()
