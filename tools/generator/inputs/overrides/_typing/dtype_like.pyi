from typing import Literal

from typing_extensions import TypeAlias

from paddle_stubs_profile import Option

AmpDTypeLike: TypeAlias = Option[Literal["float16", "bfloat16"]]  # <3.2
