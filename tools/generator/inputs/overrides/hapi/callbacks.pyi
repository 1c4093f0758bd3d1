from typing import Any

from typing_extensions import TypeAlias

from paddle.hapi.model import Model

# The keys depend on the stage and on the names of the metrics.
_CallbackParams: TypeAlias = dict[str, Any]
_CallbackLogs: TypeAlias = dict[str, Any]

class Callback:
    model: Model | Any  # None until training starts
