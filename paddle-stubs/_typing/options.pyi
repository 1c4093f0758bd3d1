# Hand-written: names for the string options, so that users can annotate their own parameters.
from typing import Literal

from typing_extensions import TypeAlias

ReduceMode: TypeAlias = Literal["mean", "sum", "none"]
