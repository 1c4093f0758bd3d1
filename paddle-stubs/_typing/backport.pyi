# Hand-written: the type of `...`, which the standard library names only from Python 3.10 on.
import sys

if sys.version_info >= (3, 10):
    from types import EllipsisType as EllipsisType
else:
    from builtins import ellipsis  # pyrefly: ignore[missing-module-attribute]  # its typeshed hides the name

    from typing_extensions import TypeAlias

    EllipsisType: TypeAlias = ellipsis
