from collections.abc import Callable
from typing import Any

from _typeshed import StrPath
from typing_extensions import TypeAlias

from generator.inputs.markers import amend

_AllowedExtensions: TypeAlias = str

class DatasetFolder:
    targets: list[int]
    @amend
    def __init__(
        root: StrPath, loader: Callable[[str], object] | None, is_valid_file: Callable[[str], bool] | None
    ): ...

class ImageFolder:
    root: str | Any
    @amend
    def __init__(
        root: StrPath, loader: Callable[[str], object] | None, is_valid_file: Callable[[str], bool] | None
    ): ...
