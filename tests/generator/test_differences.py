"""What each release sees of an override file whose lines have marks."""

from pathlib import Path

import pytest

from generator.read import differences
from generator.read.sources import Source
from harness import releases
from paddle_stubs.releases import RELEASES

OVERRIDE = """\
from m import T
def f(
    x: T,
    device: str,  # >=3.2
): ...
@overload  # torch's spelling; >=3.1
def g(): ...
class C:  # an old form; <3.2
    a: int
    b: int  # <3.0
Old = Literal[
    "a"
]  # ==3.0
"""


def lines(source):
    return [line.strip() for line in source.lines if line.strip()] if source else None


@pytest.mark.parametrize(
    ("line", "lacks", "own"),
    [
        (releases.NEWEST.line, [], None),
        ("3.1", ["device"], ["class C:  # an old form", "a: int"]),
        ("3.0", ["device", "def g"], ["class C:  # an old form", "a: int", "Old = Literal[", '"a"', "]"]),
        ("2.6", ["device", "def g"], ["class C:  # an old form", "a: int", "b: int"]),
    ],
)
def test_a_release_sees_the_lines_of_its_marks(line, lacks, own, monkeypatch):
    monkeypatch.setattr(releases, "current", lambda: next(each for each in RELEASES if each.line == line))
    source = Source("paddle.m", Path("m.pyi"), OVERRIDE)
    shared = differences.present(differences.shared(source)).text
    absent = [part for part in ("def f", "device", "def g", "class C", "Old") if part not in shared]
    assert absent == [*lacks, "class C", "Old"]
    assert lines(differences.marked(source)) == (own and ["from m import T", *own])
