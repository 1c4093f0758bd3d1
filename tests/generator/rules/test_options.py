from toy_paddle import assert_rewrites

from generator.rules import options


def test_a_set_of_options_goes_by_its_alias():
    assert_rewrites(
        options.name_options,
        others={options.OPTIONS: 'from typing import TypeAlias\nSide: TypeAlias = Literal["left", "right"]'},
        before='def find(side: Literal["right", "left"], mode: Literal["left"]) -> None: ...',
        after='def find(side: Side, mode: Literal["left"]) -> None: ...',
    )
