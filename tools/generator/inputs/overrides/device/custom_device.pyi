from generator.inputs.markers import amend
from paddle.base.core import CustomDeviceStream

@amend
def current_stream() -> CustomDeviceStream: ...
