"""The examples that a command works on, and what happened when the offline ones ran."""

from __future__ import annotations

import functools
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gates.examples import api, examples, offline, runtime
from gates.examples.examples import Example
from gates.examples.runtime import Run


@dataclass(frozen=True)
class Corpus:
    examples: Sequence[Example]
    is_whole: bool

    @functools.cached_property
    def attempts(self) -> dict[Example, Run]:
        chosen = offline.offline(self.examples)
        return dict(zip(chosen, runtime.run([example.source for example in chosen], observe=True), strict=True))

    @property
    def runs(self) -> dict[Example, Run]:
        """The examples that ran to their end."""
        return {example: run for example, run in self.attempts.items() if not run.failure}

    @property
    def apis(self) -> set[str] | None:
        """The APIs whose every example is here, or None for all."""
        return None if self.is_whole else {example.api for example in self.examples}

    def only(self, apis: Collection[str]) -> Corpus:
        return Corpus([example for example in self.examples if example.api in apis], is_whole=False)


def load(names: Sequence[str] = (), *, with_ours: bool = False) -> Corpus:
    found = [*examples.extract(api.public()), *(examples.ours() if with_ours else ())]
    return Corpus(examples.select(found, names), is_whole=not names)
