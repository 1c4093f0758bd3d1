from typing import TypeVar

from paddle.amp.grad_scaler import AmpScaler

_ScalerT = TypeVar("_ScalerT", bound=AmpScaler)

def distributed_scaler(scaler: _ScalerT) -> _ScalerT: ...
