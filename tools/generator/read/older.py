"""The sources, overrides and hand-written stubs as an older release of Paddle is to see them."""

from __future__ import annotations

from generator.read import differences
from generator.read.borrowing import borrow
from generator.read.pruning import pruned
from generator.read.runtime import Runtime
from generator.read.sources import Source, find_file


def source(own: Source, runtime: Runtime) -> Source:
    for root in runtime.newer:
        if file := find_file(root, own.module, ".py"):
            borrow(own, Source(own.module, file))
    return own


def stub(newest: Source, runtime: Runtime, marked: Source | None = None) -> Source:
    stated = differences.present(differences.applied(newest, marked) if marked else newest)
    return pruned(stated, runtime) if runtime.newer else stated
