from typing_extensions import TypeAlias

from paddle._typing import PlaceLike

# `paddle.device` takes its functions from here in a CPU build only, and from that device's module in the others.
_CPUPlaceLike: TypeAlias = PlaceLike | int
