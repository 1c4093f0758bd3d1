"""The command line of `paddle-stubs check-model`."""

from __future__ import annotations

import argparse
import shutil
import signal
import sys
import time

from paddle_stubs import report, settings
from paddle_stubs.model import checking, memory
from paddle_stubs.model.records import TIMEOUT, CannotCheck, Outcome, Request, Row


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Run a model forward and backward, export it, and compare the results. It finds mistakes of shape, dtype "
        "and export, and those that raise nothing, such as samples that mix or a gradient that is cut. "
        "This imports and runs your code, in a child process on the CPU: use it only on code that you trust."
    )
    parser.epilog = "Exits with 0 when clean, 1 on findings, and 2 when the model could not be checked."
    add = parser.add_argument
    add("target", help='FILE.py:NAME or package.module:NAME; NAME is a layer, its class, a function, or "Net(width=8)"')
    add(
        "--input",
        action="append",
        default=[],
        metavar="DTYPE[SIZES]",
        help='once for each argument: "float32[batch,3,224,224]", "mask=bool[batch,length]", '
        '"{image: float32[batch,3,?,?]}", "int64[batch](0,9)" for a range of values, or a constant '
        "(default: the input_spec of the target's to_static, or the shapes in its annotations)",
    )
    add("--axis", action="append", default=[], metavar="NAME=A,B", help="the two sizes at which to run a named axis")
    add("--shapes", action="store_true", help="print each sublayer's input and output shapes and dtypes")
    add("--train", action="store_true", help="check in training mode, not in eval mode")
    add("--no-weights", action="store_true", help="allocate no parameters, and check on the graph alone")
    add("--timeout", type=float, default=TIMEOUT, metavar="SECONDS", help="for each step (default: %(default)s)")
    add(
        "--memory", type=float, metavar="GIB", help="the limit for the model's process (default: half of the machine's)"
    )
    add("--allow-writes", action="store_true", help="let the model's code change files, as for a download")
    add("--verbose", action="store_true", help="add Paddle's own error")
    settings.add_options(parser)
    report.add_format_option(parser)


def run(args: argparse.Namespace) -> int:
    try:
        outcome = _check(args)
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
    return report.publish(
        args.format,
        outcome.findings,
        errors=outcome.errors,
        notes=outcome.notes,
        summary="" if outcome.errors else outcome.summary,
        extra=extra,
    )


def _check(args: argparse.Namespace) -> Outcome:
    def show(text: str) -> None:
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            print(f"\r{text[:width]:{width}}\r", end="", file=sys.stderr, flush=True)

    request = Request(
        *checking.split_target(args.target),
        inputs=tuple(args.input),
        axes=tuple(args.axis),
        train=args.train,
        weights=not args.no_weights,
        timeout=args.timeout,
        memory=memory.in_bytes(args.memory),
        writes=args.allow_writes,
    )
    # These would end the command at once, before it has cleaned up.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    start = time.monotonic()
    try:
        return checking.check(
            request, args.select, args.ignore, lambda step: show(f"{time.monotonic() - start:.0f} s: {step}")
        )
    finally:
        show("")


def _table(rows: list[Row]) -> str:
    lines = [(row.path or "-", row.kind, row.inputs, f"-> {row.outputs}") for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines)]
    return "".join(report.one_line("  ".join(map(str.ljust, line, widths))).rstrip() + "\n" for line in lines)
