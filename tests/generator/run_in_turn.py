"""Run the generator on several command lines, with one reading of Paddle for all, since that is most of a run.

The first line decides the inputs and what is explained. After each, the folder `tree` is copied to `after-N`.
"""

import contextlib
import io
import json
import shutil
import sys
from pathlib import Path

from generator import __main__ as command

build, built = command._build, []


def build_once(stubs, overrides, explanation):
    built[:] = built or [build(stubs, overrides, explanation)]
    return built[0]


command._build = build_once
for number, line in enumerate(sys.argv[1:]):
    sys.argv[1:] = ["--stubs=tree/stubs", "--overrides=tree/overrides", *line.split()]
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
        status = command.main()
    shutil.copytree("tree", f"after-{number}")
    Path(f"said-{number}").write_text(json.dumps({"status": status, "out": out.getvalue(), "err": err.getvalue()}))
