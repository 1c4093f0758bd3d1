"""Which examples may be run: those that need one CPU process and nothing from outside."""

from __future__ import annotations

import re
from collections.abc import Iterable

from gates.examples.examples import Example

_REFUSED = re.compile(
    r"""
    doctest:\s*\+REQUIRES                                         # another device, or several processes
    | \b(distributed|fleet|socket|subprocess|multiprocessing)\b   # jobs and other programs
    | \b(cpp_extension|onnx|run_check)\b | _from_dataset          # these start compilers, a job, shell pipes
    | \b(datasets|hub|paddle\.dataset)\b | download | _url\b      # downloads
    | \bpaddle\.text\b(?!\.[Vv]iterbi) | pretrained=(?!False)
    | incubate\.graph_khop_sampler                                # its kernel is faulty: whether it crashes is luck
    """,
    re.X,
)
_DIRECTIVE = re.compile(r"#\s*doctest:.*")


def offline(examples: Iterable[Example]) -> list[Example]:
    return [
        example for example in examples if example.is_ours or (example.source and not _REFUSED.search(_text(example)))
    ]


def _text(example: Example) -> str:
    return "\n".join([example.api, example.source, *_DIRECTIVE.findall(example.written)])
