"""Hold the installed stubs against Paddle's documented examples."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence

from gates.examples import card, corpus, gates, skips
from gates.examples.examples import UnknownApiError
from gates.examples.misses import WITNESSES
from harness import releases
from harness.baseline import BaselineError
from harness.checkers import CHECKERS, CheckerError
from harness.environments import INSTALLED_STUBS
from harness.worker import WorkerError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m gates.examples", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    accept = commands.add_parser("accept", help="check the examples")
    witness = commands.add_parser("witness", help="run the examples and hold the types against the real values")
    slips = commands.add_parser("slips", help="misspell keywords and options, and see them reported")
    commands.add_parser("card", help="write every figure into the manual, beside those of Paddle's own types")
    for command, checkers in ((accept, CHECKERS), (witness, WITNESSES), (slips, WITNESSES)):
        command.add_argument("apis", nargs="*", metavar="API", help="such as paddle.topk or paddle.nn (default: all)")
        command.add_argument("--checker", action="append", choices=checkers, help="only this one; may be repeated")
    for command in (accept, witness):
        command.add_argument("--skipped", action="store_true", help="only the APIs on the skip list")
    witness.add_argument("--vague", action="store_true", help="also show the values that are seen as Any or a union")
    return parser


def _passes(options: argparse.Namespace) -> bool:
    if options.command == "card":
        card.write(corpus.load(with_ours=True))
        return True
    chosen = corpus.load(options.apis, with_ours=releases.current().is_newest)  # ours use what older ones lack
    if options.command == "slips":
        return gates.slips_gate(chosen, options.checker or WITNESSES)
    if options.skipped:
        skip_list = skips.ACCEPT if options.command == "accept" else skips.WITNESS
        chosen = chosen.only({api for api, _ in skips.load(skip_list)})
    if options.command == "accept":
        return gates.accept_gate(chosen, options.checker or CHECKERS)
    return gates.witness_gate(chosen, options.checker or WITNESSES, show_vague=options.vague)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if not INSTALLED_STUBS.exists():
        print("error: paddle-stubs is not installed: run `make install`", file=sys.stderr)
        return 2
    try:
        return 0 if _passes(options) else 1
    except (CheckerError, UnknownApiError, WorkerError, BaselineError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
