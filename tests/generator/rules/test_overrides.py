import pytest
from toy_paddle import EXAMPLE, stub, toy

SOURCE = "def clip(x: Tensor, low: int = 0) -> Tensor: ...\ndef fill(x: Tensor) -> Tensor: ..."
CLIP, FILL = SOURCE.replace(" = ", "=").splitlines()


def overridden(override):
    with toy({EXAMPLE: SOURCE}, {EXAMPLE: override}) as api:
        return stub(api).replace(":\n    ...", ": ...").splitlines(), api.problems


@pytest.mark.parametrize(
    ("override", "after"),
    [
        ("@amend\ndef clip(low: float): ...", ["def clip(x: Tensor, low: float=0) -> Tensor: ...", FILL]),
        ("def clip(x, low=...) -> None: ...", ["def clip(x: Tensor, low: int=0) -> None: ...", FILL]),
        ("@exact\ndef clip(y: int) -> int: ...", ["def clip(y: int) -> int: ...", FILL]),
        ("@added\ndef wipe() -> None: ...", [CLIP, FILL, "def wipe() -> None: ..."]),
        ("@removed\ndef clip(): ...", [FILL]),
    ],
)
def test_each_way_to_write_an_override(override, after):
    assert overridden(override) == (after, [])


def test_an_override_that_changes_nothing_is_a_problem():
    _, problems = overridden(FILL)
    assert [problem.rpartition(": ")[2] for problem in problems] == ["the override of fill changes nothing"]
