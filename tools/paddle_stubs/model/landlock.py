"""Landlock, in Linux from 5.13 on, lets a process give up its right to write. Its children inherit that."""

from __future__ import annotations

import ctypes
import os
import struct
import sys
from collections.abc import Iterable


def allow_writes_only_in(folders: Iterable[str]) -> None:
    """This does nothing where the kernel has no Landlock. Call it before any thread is started."""
    if sys.platform != "linux":
        return
    libc = ctypes.CDLL(None)
    create_ruleset, add_rule, restrict_self, no_new_privileges = 444, 445, 446, 38

    def call(*arguments: int | bytes | None) -> int:
        return int(libc.syscall(*(ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)))

    version = call(create_ruleset, None, 0, 1)
    # To write a file, and to remove and make each kind of entry. Later versions add: to move, and to truncate.
    rights = 0b1_1111_1111_0010 | (1 << 13 if version >= 2 else 0) | (1 << 14 if version >= 3 else 0)
    if version < 1 or (ruleset := call(create_ruleset, struct.pack("=Q", rights), 8, 0)) < 0:
        return
    for folder in filter(os.path.isdir, folders):
        descriptor = os.open(folder, os.O_PATH)
        call(add_rule, ruleset, 1, struct.pack("=Qi", rights, descriptor), 0)
        os.close(descriptor)
    libc.prctl(no_new_privileges, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    call(restrict_self, ruleset, 0)
    os.close(ruleset)
