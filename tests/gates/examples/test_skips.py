import pytest

from gates.examples import skips
from gates.examples.findings import Finding
from harness.baseline import BaselineError

SKIPPED = {("paddle.a", "mypy:arg-type"), ("paddle.b", "ty:unresolved-import")}


def test_an_entry_hides_only_its_api_and_code(example):
    hidden, other_code, other_api = (
        Finding(example("1", api=api), "mypy", code, "1", "no")
        for api, code in [("paddle.a", "arg-type"), ("paddle.a", "call-arg"), ("paddle.b", "arg-type")]
    )
    verdict = skips.judge([hidden, other_code, other_api], SKIPPED, ["mypy"], None)
    assert verdict == skips.Verdict([other_code, other_api], [])
    assert not verdict.passed


def test_an_entry_is_stale_only_if_it_was_tried():
    assert skips.judge([], SKIPPED, ["mypy", "ty"], None).stale == sorted(SKIPPED)
    assert not skips.judge([], SKIPPED, ["mypy"], {"paddle.a"}).passed
    assert skips.judge([], SKIPPED, ["mypy"], {"paddle.b"}).passed


def load(tmp_path, entries):
    (tmp_path / "skips.toml").write_text(f'[[known]]\nreason = "why"\nentries = [\n{entries}\n]')
    return skips.load(tmp_path / "skips.toml")


def test_suggested_entries_load(tmp_path):
    skipped = {*SKIPPED, ("paddle.a", "ty:invalid-key")}
    assert load(tmp_path, skips.entries(skipped)) == skipped


@pytest.mark.parametrize("entry", ["paddle.a", "paddle.a: misc", "paddle.a: mypy:misc other"])
def test_an_entry_needs_codes_with_their_checkers(tmp_path, entry):
    with pytest.raises(BaselineError, match="mypy:arg-type"):
        load(tmp_path, f'"{entry}"')


def test_an_api_may_have_codes_for_all_releases_and_others_for_some(tmp_path):
    assert load(tmp_path, '"f: mypy:x", "f: ty:y; >=3.1", "f: ty:z; <3.1"') == {("f", "mypy:x"), ("f", "ty:y")}
