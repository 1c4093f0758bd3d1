"""The command line of `paddle-stubs check-model`."""

from __future__ import annotations

import argparse
import ast
import os
import re
import shutil
import signal
import sys
import time

from paddle_stubs import report
from paddle_stubs.model import process, specs
from paddle_stubs.model.records import TIMEOUT, CannotCheck, Outcome, Request, Row

# A module is tried first, but not on a Windows drive or a file's name. The name may hold colons of its own.
_TARGET = re.compile(r"([\w.]+(?<!\.py)(?=:[^\\/])|.+?\.py):(.+)", re.DOTALL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Run a model eagerly, export it, and compare the results, to find faults of shape, dtype and export. "
        "This imports and runs your code, in a child process on the CPU: use it only on code that you trust."
    )
    parser.epilog = "Exits with 0 when clean, 1 on findings, and 2 when the model could not be checked."
    add = parser.add_argument
    add("target", help="FILE.py:NAME or package.module:NAME; NAME is a layer, its class, a function, or 'Net(width=8)'")
    add(
        "--input",
        action="append",
        default=[],
        metavar="DTYPE[SIZES]",
        help="once for each argument: 'float32[?,3,224,224]', 'mask=bool[batch,length]', '{image: float32[?,3,?,?]}', "
        "'int64[?](0,9)' for a range of values, or a constant (default: the input_spec of the target's to_static)",
    )
    add("--axis", action="append", default=[], metavar="NAME=A,B", help="the two sizes at which to run a named axis")
    add("--shapes", action="store_true", help="print each sublayer's input and output shapes and dtypes")
    add("--train", action="store_true", help="check in training mode, not in eval mode")
    add("--no-weights", action="store_true", help="allocate no parameters, and check on the graph alone")
    add("--timeout", type=float, default=TIMEOUT, metavar="SECONDS", help="for each step (default: %(default)s)")
    add("--verbose", action="store_true", help="add Paddle's own error")
    report.add_format_option(parser)


def run(args: argparse.Namespace) -> int:
    try:
        outcome = _check(_request(args))
    except CannotCheck as error:
        outcome = Outcome(errors=[report.Problem(args.target, None, str(error))])
    extra: dict[str, object] = {}
    if args.shapes:
        extra["shapes"] = [row._asdict() for row in outcome.shapes]
        if args.format != "json":
            report.write(_table(outcome.shapes))
    if args.verbose:
        extra["detail"] = outcome.detail
        for line in outcome.detail.splitlines() if args.format != "json" else ():
            print(f"  | {report.one_line(line)}", file=sys.stderr)
    summary = report.count(len(outcome.findings), "finding") + (outcome.summary and f": {outcome.summary}")
    return report.publish(
        args.format,
        outcome.findings,
        errors=outcome.errors,
        notes=outcome.notes,
        summary="" if outcome.errors else summary,
        extra=extra,
    )


def _request(args: argparse.Namespace) -> Request:
    """All that can be refused without waiting for Paddle is refused here."""
    target = _TARGET.fullmatch(args.target)
    if not target:
        raise CannotCheck("expected FILE.py:NAME or package.module:NAME, such as model.py:Net")
    source, expression = target[1], target[2].strip()
    if source.endswith(".py") and not os.path.isfile(source):
        raise CannotCheck(f"there is no file {source}")
    try:
        ast.parse(expression, mode="eval")
    except (SyntaxError, ValueError):
        raise CannotCheck(f"`{expression}` is neither a name nor a call, such as 'Net(width=8)'") from None
    if not 0 < args.timeout <= 1e6:
        raise CannotCheck("--timeout takes a number of seconds above 0, and up to a million")
    specs.parse_axes(args.axis, specs.parse_inputs(args.input))
    return Request(source, expression, (*args.input,), (*args.axis,), args.train, not args.no_weights, args.timeout)


def _check(request: Request) -> Outcome:
    def show(text: str) -> None:
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            print(f"\r{text[:width]:{width}}\r", end="", file=sys.stderr, flush=True)

    # These would end the command at once, and leave the child running.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    start = time.monotonic()
    try:
        return process.check(request, lambda step: show(f"{time.monotonic() - start:.0f} s: {step}"))
    finally:
        show("")


def _table(rows: list[Row]) -> str:
    lines = [(row.path or "-", row.kind, row.inputs, f"-> {row.outputs}") for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "".join(report.one_line("  ".join(map(str.ljust, line, widths))).rstrip() + "\n" for line in lines)
