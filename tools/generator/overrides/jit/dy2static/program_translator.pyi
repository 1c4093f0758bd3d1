from typing_extensions import Self

class StaticFunction:
    __name__: str
    def __get__(self, instance: object, owner: type | None) -> Self: ...
