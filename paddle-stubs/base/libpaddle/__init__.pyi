# Hand-written: the C++ extension. What users touch is typed, in the private files beside this one.
from _typeshed import Incomplete

from paddle.framework.dtype import DataType as DataType  # >=3.0

from . import eager as eager, pir as pir
from ._devices import *
from ._devices import _customDeviceProperties as _customDeviceProperties, _gpuDeviceProperties as _gpuDeviceProperties
from ._distributed import *
from ._execution import *
from ._execution import _ProfilerResult as _ProfilerResult, _RecordEvent as _RecordEvent
from ._inference import *
from ._inference import _get_phi_kernel_name as _get_phi_kernel_name
from ._storage import *
from ._storage import _Scope as _Scope
from ._var_desc import *

def __getattr__(name: str) -> Incomplete: ...  # pyright: ignore[reportIncompleteStub]  # internals
