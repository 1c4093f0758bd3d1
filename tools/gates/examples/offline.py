"""Which examples may be run: those that need one CPU process and nothing from outside."""

from __future__ import annotations

import re
from collections.abc import Iterable

from gates.examples.examples import Example
from harness.releases import holding

_REFUSED = re.compile(
    r"""
    doctest:\s*\+REQUIRES                                         # another device, or several processes
    | \b(distributed|fleet|socket|subprocess|multiprocessing)\b   # jobs and other programs
    | \b(cpp_extension|onnx|run_check)\b | _from_dataset          # these start compilers, a job, shell pipes
    | \b(datasets|hub|paddle\.dataset)\b | download | _url\b      # downloads
    | \bpaddle\.text\b(?!\.[Vv]iterbi) | pretrained=(?!False)
    """,
    re.X,
)
# Their kernels are faulty: whether they crash is luck.
_UNSTEADY = holding(["incubate.graph_khop_sampler", "sparse.transpose; <3.0"])
_DIRECTIVE = re.compile(r"#\s*doctest:.*")


def offline(examples: Iterable[Example]) -> list[Example]:
    return [example for example in examples if example.is_ours or (example.source and not _is_refused(_text(example)))]


def _is_refused(text: str) -> bool:
    return bool(_REFUSED.search(text)) or any(name in text for name in _UNSTEADY)


def _text(example: Example) -> str:
    return "\n".join([example.api, example.source, *_DIRECTIVE.findall(example.written)])
