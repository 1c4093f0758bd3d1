import pytest

from harness import baseline

KNOWN = '[[known]]\nreason = "It depends on the data."\nentries = ["paddle.load", "Tensor.item"]\n'


@pytest.fixture
def file(tmp_path):
    (tmp_path / "misses.toml").write_text(KNOWN)
    return tmp_path / "misses.toml"


def test_the_listed_misses_pass(file):
    assert baseline.differences(["Tensor.item", "paddle.load"], file) == []


def test_a_new_miss_and_one_that_has_gone_are_both_named(file):
    assert baseline.differences(["paddle.load", "Tensor.cpu"], file) == [
        "new, not in misses.toml: Tensor.cpu",
        "gone, remove it from misses.toml: Tensor.item",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[[known]]\nentries = ["a"]', "needs a `reason`"),
        ('[[known]]\nreason = "why"\nentries = []', "some `entries`"),
        (KNOWN + KNOWN, "listed twice"),
        (KNOWN.replace("known", "allow"), "not allow"),
        ("[g", r"cannot read .*misses\.toml"),
        (KNOWN.replace("item", "item; <1.0"), "holds for no release"),
    ],
)
def test_a_faulty_list_is_refused(file, text, message):
    file.write_text(text)
    with pytest.raises(ValueError, match=message):
        baseline.read(file)
