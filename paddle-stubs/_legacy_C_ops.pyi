# Hand-written: the raw C++ ops of the old IR. They are internal and have no signatures to read.
from _typeshed import Incomplete

def __getattr__(name: str) -> Incomplete: ...  # pyright: ignore[reportIncompleteStub]  # internals
