from collections.abc import Callable, Sequence

from typing_extensions import Self

from generator.inputs.markers import amend
from paddle.jit.dy2static.program_translator import ConcreteProgram
from paddle.nn import Layer

class StaticFunction:
    __name__: str
    @amend
    def __init__(function: Callable[..., object], input_spec: Sequence[object] | None, **kwargs: object): ...
    def get_traced_count(self) -> int: ...
    @amend
    def concrete_program_specify_input_spec() -> ConcreteProgram: ...
    @property
    def class_instance(self) -> Layer | None: ...
    def __get__(self, instance: object, owner: type | None) -> Self: ...

class SymbolicStaticFunction:
    @amend
    def get_concrete_program(*args: object, **kwargs: object): ...
