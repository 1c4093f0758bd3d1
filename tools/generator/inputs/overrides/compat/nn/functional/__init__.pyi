from typing_extensions import TypeAlias

from paddle._typing import PadMode

_PaddingTensorMode: TypeAlias = PadMode
