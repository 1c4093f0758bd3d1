from collections import OrderedDict

import pytest

from gates.examples import compare, revealed
from gates.examples.observe import Describer


class Tensor:
    pass


class Parameter(Tensor):
    pass


T = Tensor()
describe = Describer([("paddle.Tensor", Tensor)], Tensor).describe


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (T, "paddle.tensor.tensor.Tensor", "tuple[Tensor, Tensor]"),
        (Parameter(), "Tensor | None", "None"),
        (T, "Unknown", "Parameter"),
        (T, "Any", "Never"),
        ((T, None), "tuple[Tensor, None]", "tuple[None, Tensor]"),
        ((T, T), "tuple[Tensor, ...]", "tuple[Tensor, Tensor, Tensor]"),
        ((T, 1), "tuple[Tensor, int, fallback=Pair]", "list[Tensor | int]"),
        ((), "tuple[()]", "tuple[int]"),
        ([[T], [1]], "Sequence[list[Tensor | int]]", "list[list[Tensor]]"),
        (OrderedDict(a=T), "dict[str, Tensor]", "dict[str, int]"),
        ({"a": 1}, "TypedDict('Sizes', {'a': int})", "list[int]"),
        (1, "float", "bool"),
        ("a|b", "Literal['a|b']?", "Literal['a', 'b']"),
        (len, "(x: int) -> int | None", "int"),
        (None, "None | def () -> int", "def () -> int | None"),
    ],
)
def test_a_value_fits_only_types_that_admit_it(value, right, wrong):
    assert compare.fits(describe(value), revealed.parse(right))
    assert not compare.fits(describe(value), revealed.parse(wrong))


def test_a_type_without_a_class_is_not_held_against_the_value():
    assert not compare.fits(describe({}), revealed.parse("_Config"))
    assert compare.fits(describe({}), revealed.parse("_Config"), structural={"_Config"})


@pytest.mark.parametrize(
    ("value", "printed", "exact"),
    [
        (T, "Tensor", [True]),
        (Parameter(), "Parameter", [True]),
        (T, "Tensor | Any", [False]),
        (T, "object", [False]),
        ((T, 1, T), "tuple[Tensor, int, Tensor | None]", [True, False]),
        ((T, T), "Tensor | tuple[Tensor, Tensor]", [False, False]),
        ((T, [T, T]), "tuple[Tensor, list[Tensor]]", [True, True]),
        ([T], "Any", [False]),
        (1, "int", []),
    ],
)
def test_tensors_are_counted_inside_containers(value, printed, exact):
    assert list(compare.tensors(describe(value), revealed.parse(printed))) == exact


@pytest.mark.parametrize(
    ("value", "typed", "untyped"),
    [
        ("a", "str", "Any"),
        (1, "int | None", "object"),
        (1, "int", "int | Any"),
        ([(1, "a")], "list[tuple[int, str]]", "list[tuple[int, Any]]"),
    ],
)
def test_other_values_are_untyped_if_any_part_is(value, typed, untyped):
    assert not compare.is_untyped(describe(value), revealed.parse(typed))
    assert compare.is_untyped(describe(value), revealed.parse(untyped))
