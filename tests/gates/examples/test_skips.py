import pytest

from gates.examples import skips
from gates.examples.findings import Finding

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


def test_suggested_entries_load(tmp_path):
    (tmp_path / "skips.toml").write_text(f'[typos]\nreason = "why"\n{skips.entries(SKIPPED)}')
    assert skips.load(tmp_path / "skips.toml") == SKIPPED


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[g]\n"paddle.a" = ["mypy:misc"]', "needs a reason"),
        ('[g]\nreason = "why"', "at least one API"),
        ('[g]\nreason = "why"\n"paddle.a" = ["misc"]', "needs a list like"),
        ("[g", r"skips\.toml"),
    ],
)
def test_a_malformed_list_is_refused(tmp_path, text, complaint):
    (tmp_path / "skips.toml").write_text(text)
    with pytest.raises(skips.SkipListError, match=complaint):
        skips.load(tmp_path / "skips.toml")


def test_an_api_may_have_codes_for_all_releases_and_others_for_some(tmp_path):
    file = tmp_path / "skips.toml"
    file.write_text('[a]\nreason = "r"\n"f" = ["mypy:x"]\n"f; >=3.1" = ["ty:y"]\n"f; <3.1" = ["ty:z"]\n')
    assert skips.load(file) == {("f", "mypy:x"), ("f", "ty:y")}
