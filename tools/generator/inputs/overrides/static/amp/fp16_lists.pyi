from collections.abc import Collection

from generator.inputs.markers import amend

class AutoMixedPrecisionLists:
    white_list: set[str]
    black_list: set[str]
    gray_list: set[str]
    unsupported_list: set[str]
    @amend
    def __init__(
        custom_white_list: Collection[str] | None,
        custom_black_list: Collection[str] | None,
        custom_black_varnames: Collection[str] | None,
    ): ...
