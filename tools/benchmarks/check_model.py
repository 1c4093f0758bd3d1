"""Time `check-model` against a plain export, and measure its memory on a model of seven billion parameters."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from harness import pages
from harness.environments import BIN

# Times the plain script: processor time for the export alone and with every check, and memory.
MOST_FOR_EXPORT, MOST_FOR_ALL, MOST_MEMORY = 2, 3, 2
MOST_MEGABYTES = 1000  # without weights
_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss

PLAIN = """\
import paddle

net = paddle.vision.models.resnet50()
net.eval()
paddle.jit.save(net, "export/net", input_spec=[paddle.static.InputSpec([None, 3, 224, 224])])
paddle.jit.load("export/net")
"""
DECODER = """\
import paddle
import paddle.nn.functional as F
from paddle import nn

WIDTH, HEADS, INNER, DEPTH, WORDS = 4096, 32, 11008, 34, 32000


class Block(nn.Layer):
    def __init__(self):
        super().__init__()
        self.before, self.between = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.qkv, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.gate, self.up, self.down = nn.Linear(WIDTH, INNER), nn.Linear(WIDTH, INNER), nn.Linear(INNER, WIDTH)

    def forward(self, x, mask):
        q, k, v = self.qkv(self.before(x)).reshape([0, 0, 3, HEADS, WIDTH // HEADS]).transpose([2, 0, 3, 1, 4]).unbind()
        weights = F.softmax(paddle.matmul(q, k, transpose_y=True) * (WIDTH // HEADS) ** -0.5 + mask)
        x = x + self.out((weights @ v).transpose([0, 2, 1, 3]).flatten(2))
        y = self.between(x)
        return x + self.down(F.silu(self.gate(y)) * self.up(y))


class Decoder(nn.Layer):
    def __init__(self):
        super().__init__()
        self.words, self.head = nn.Embedding(WORDS, WIDTH), nn.Linear(WIDTH, WORDS)
        self.blocks = nn.LayerList([Block() for _ in range(DEPTH)])
        assert sum(each.shape[0] * each.shape[1] for each in self.parameters() if len(each.shape) == 2) > 7e9

    def forward(self, ids):
        x, mask = self.words(ids), paddle.triu(paddle.full([ids.shape[1], ids.shape[1]], -1e9), 1)
        for block in self.blocks:
            x = block(x, mask)
        return self.head(x)
"""


class Usage(NamedTuple):
    wall: float  # seconds
    cpu: float  # seconds, with those of child processes
    megabytes: float  # the peak of the largest process


def _measure(folder: str, *command: str | Path) -> Usage:
    with tempfile.TemporaryFile("w+") as output:
        start, variables = time.perf_counter(), {**os.environ, "OMP_NUM_THREADS": "1"}
        process = subprocess.Popen(command, cwd=folder, env=variables, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            output.seek(0)
            raise SystemExit(f"{command} exited with {process.returncode}:\n{output.read()[-2000:]}")
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _BYTES_PER_UNIT / 1e6)


def main() -> int:
    parser = argparse.ArgumentParser(prog="make benchmark-model", description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="of each command; the least time counts")
    runs = max(parser.parse_args().runs, 1)
    check = (BIN / "paddle-stubs", "check-model")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "plain.py").write_text(PLAIN, "utf-8")
        Path(folder, "decoder.py").write_text(DECODER, "utf-8")
        resnet = (*check, "paddle.vision.models:resnet50()", "--input", "float32[batch,3,224,224]")
        commands = [(sys.executable, "plain.py"), (*resnet, "--select", "export,differs"), resnet]
        rounds = [[_measure(folder, *command) for command in commands] for _ in range(runs)]
        large = _measure(folder, *check, "decoder.py:Decoder", "--input", "int64[?,?]", "--no-weights")
    plain, export, ours = (min(usages, key=lambda usage: usage.cpu) for usages in zip(*rounds, strict=True))
    named = {
        "A script that exports and loads ResNet-50": plain,
        "`check-model --select export,differs` on ResNet-50, `float32[batch,3,224,224]`": export,
        "The same with every check, which is the default": ours,
        "`check-model --no-weights` on a transformer of 7.1 billion parameters": large,
    }
    rows = [
        [name, f"{of.cpu:.1f} s", f"{of.cpu / plain.cpu:.2f}", f"{of.megabytes:,.0f} MB"] for name, of in named.items()
    ]
    print(table := pages.table(["", "processor time", "ratio", "peak memory"], rows))
    print(f"by the clock: {plain.wall:.1f} s, {export.wall:.1f} s, {ours.wall:.1f} s and {large.wall:.1f} s")
    pages.write(pages.DOCS / "check-model.md", "make benchmark-model", table)
    fast = export.cpu <= MOST_FOR_EXPORT * plain.cpu and ours.cpu <= MOST_FOR_ALL * plain.cpu
    small = ours.megabytes <= MOST_MEMORY * plain.megabytes and large.megabytes < MOST_MEGABYTES
    return 0 if fast and small else 1


if __name__ == "__main__":
    sys.exit(main())
