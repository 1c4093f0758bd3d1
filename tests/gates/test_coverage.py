"""The coverage gate notices every kind of gap."""

from gates.coverage import gaps
from harness.public_names import PublicName, public_names

SAMPLE = """
from typing import Any, overload
from _typeshed import Incomplete
from os import sep

def typed(options: dict[str, Any]) -> int: ...
def bare(x): ...
def any_in_union(x: int | Any) -> None: ...
def takes_object(x: object) -> object | None: ...
def any_options(**options: Any) -> None: ...
def incomplete_inside() -> list[Incomplete]: ...
@overload
def one_overload(x: int) -> int: ...
@overload
def one_overload(x: str) -> Any: ...

variable: Incomplete

class Base:
    def __init__(self, size: Incomplete) -> None: ...
    def inherited(self) -> int: ...

class Model(Base):
    @property
    def state(self) -> Any: ...
    def __getattr__(self, name: str) -> int: ...

Alias = Model
"""


def test_functions_members_and_unlisted_names_are_public():
    names = {"paddle.Tensor.reshape", "paddle.nn.Linear", "paddle.distributed.fleet.Fleet.init", "paddle.set_device"}
    assert names <= set(map(str, public_names()))


def test_the_count_notices_every_kind_of_gap(tmp_path):
    (tmp_path / "sample.pyi").write_text(SAMPLE)
    typed = ["typed", "Model.inherited", "Alias.inherited"]
    missing = ["absent", "sep", "Model.absent"]
    untyped = {
        "bare": ["type"],
        "any_in_union": ["x"],
        "takes_object": ["x", "result"],
        "any_options": ["options"],
        "incomplete_inside": ["result"],
        "one_overload": ["result"],
        "variable": ["type"],
        "Model": ["size"],
        "Alias": ["size"],
        "Model.state": ["result"],
    }
    names = {name: PublicName("sample", *name.split(".")) for name in [*typed, *missing, *untyped]}

    measured = gaps.measure(list(names.values()), search=[tmp_path])

    assert measured.missing == [names[name] for name in missing]
    assert measured.untyped == {names[name]: short for name, short in untyped.items()}
    assert round(measured.share * measured.total) == len(typed)
