"""Run every case of the given files eagerly and converted, and print one JSON line for each.

A case may bring the process down, so they run in a forked child, which is replaced when it dies.
"""

import importlib.util
import json
import os
import signal
import sys
import warnings
from pathlib import Path

import numpy as np

import paddle

INPUTS = ([1.0, 2.0], [-1.0, -2.0])  # one for each side of `x.sum() > 0`
SECONDS = 120  # for one case


def plain(value):
    if isinstance(value, (paddle.Tensor, np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return {key: plain(item) for key, item in value.items()} if isinstance(value, dict) else value


def outcome(case, values, converted):
    paddle.jit.enable_to_static(converted)
    try:
        return "gives", plain((case() if isinstance(case, type) else case)(paddle.to_tensor(values)))
    except Exception as error:
        return "raises", str(error)[-300:]


def cases(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return [(f"{path.stem}.{n}", case) for n, case in vars(module).items() if n.startswith(("fine_", "breaks_"))]


def run(pending, results, progress):
    for name, case in pending:
        os.write(progress, b".")
        signal.alarm(SECONDS)
        eager = {i: result for i, values in enumerate(INPUTS) if (result := outcome(case, values, False))[0] == "gives"}
        print(
            json.dumps({"name": name, "runs": len(eager), "difference": "the process dies"}), file=results, flush=True
        )
        pairs = ((expected, outcome(case, INPUTS[i], True)) for i, expected in eager.items())
        difference = next((repr(pair) for pair in pairs if pair[0] != pair[1]), None)
        print(json.dumps({"name": name, "runs": len(eager), "difference": difference}), file=results, flush=True)


def main():
    warnings.simplefilter("ignore")
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # Paddle prints too
    pending = [case for path in sys.argv[1:] for case in cases(Path(path))]
    while pending:
        started, progress = os.pipe()
        child = os.fork()
        if not child:
            run(pending, results, progress)
            os._exit(0)
        os.close(progress)
        os.waitpid(child, 0)
        pending = pending[len(os.read(started, len(pending))) :]


if __name__ == "__main__":
    main()
