from collections.abc import Mapping

from generator.inputs.markers import amend
from paddle import Tensor
from paddle.static import Program

class TranslatedLayer:
    @amend
    def program() -> Program: ...
    @amend
    def __init__(programs: Mapping[str, object], persistable_vars: Mapping[str, Tensor]): ...
