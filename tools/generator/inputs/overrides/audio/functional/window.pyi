from typing import Literal

from typing_extensions import TypeAlias, Unpack

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import RealDTypeLike

_PlainWindow: TypeAlias = Literal[
    "hamming", "hann", "bartlett", "nuttall", "triang", "bohman", "blackman", "cosine", "tukey", "taylor"
]
_ShapedWindow: TypeAlias = Literal[
    "kaiser", "gaussian", "exponential", "general_gaussian", "general_hamming", "general_cosine"
]
# A window that needs parameters is named in a tuple with them.
_Window: TypeAlias = _PlainWindow | tuple[_PlainWindow | _ShapedWindow, Unpack[tuple[object, ...]]]

@amend
def get_window(window: _Window, dtype: RealDTypeLike | None): ...
@amend
def hamming_window(dtype: RealDTypeLike | None) -> Tensor: ...
@amend
def hann_window(dtype: RealDTypeLike | None) -> Tensor: ...
@amend
def kaiser_window(dtype: RealDTypeLike | None) -> Tensor: ...
@amend
def blackman_window(dtype: RealDTypeLike | None) -> Tensor: ...
@amend
def bartlett_window(dtype: RealDTypeLike | None) -> Tensor: ...
