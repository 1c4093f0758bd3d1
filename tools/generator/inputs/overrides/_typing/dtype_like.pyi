from typing import Literal

from typing_extensions import TypeAlias

from generator.inputs.markers import releases
from paddle_stubs_profile import Option

if releases("<3.2"):
    AmpDTypeLike: TypeAlias = Option[Literal["float16", "bfloat16"]]
