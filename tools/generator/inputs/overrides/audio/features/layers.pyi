from typing import Any, Literal

from typing_extensions import TypeAlias

from generator.inputs.markers import amend
from paddle.audio.functional.window import _Window

_PadMode: TypeAlias = Literal["reflect", "constant"]
_MelNorm: TypeAlias = Literal["slaney"] | float | None

class Spectrogram:
    @amend
    def __init__(window: _Window, pad_mode: _PadMode): ...

class MelSpectrogram:
    f_max: float | Any
    @amend
    def __init__(window: _Window, pad_mode: _PadMode, norm: _MelNorm): ...

class LogMelSpectrogram:
    @amend
    def __init__(window: _Window, pad_mode: _PadMode, norm: _MelNorm): ...

class MFCC:
    @amend
    def __init__(window: _Window, pad_mode: _PadMode, norm: _MelNorm): ...
