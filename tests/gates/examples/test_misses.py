import pytest

from gates.examples import misses
from gates.examples.findings import Finding

BOTH = ("mypy", "pyright")
KNOWN = '[[known]]\nreason = "why"\nentries = ["paddle.load in paddle.save", "paddle.f in paddle.g (mypy)"]\n'


@pytest.fixture
def differences(tmp_path, example):
    (tmp_path / "v.toml").write_text(KNOWN)

    def of(found, checkers=BOTH, apis=None):
        findings = [Finding(example("1"), checker, "", "", "", place) for place, by in found.items() for checker in by]
        return misses.differences(findings, tmp_path / "v.toml", checkers, apis)

    return of


def test_an_entry_holds_for_both_checkers_unless_it_names_one(differences):
    assert differences({"paddle.load in paddle.save": BOTH, "paddle.f in paddle.g": ["mypy"]}) == []
    assert differences({"paddle.load in paddle.save": BOTH, "paddle.f in paddle.g": BOTH}) == [
        "new, not in v.toml: paddle.f in paddle.g",
        "gone, remove it from v.toml: paddle.f in paddle.g (mypy)",
    ]


def test_only_what_was_tried_can_have_gone(differences):
    assert differences({"paddle.load in paddle.save": ["pyright"]}, ["pyright"]) == []
    assert differences({}, BOTH, {"paddle.other"}) == []
    assert differences({}, BOTH, {"paddle.g"}) == ["gone, remove it from v.toml: paddle.f in paddle.g (mypy)"]
