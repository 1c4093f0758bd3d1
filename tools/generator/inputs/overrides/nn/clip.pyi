from typing import Any

class ClipGradByGlobalNorm:
    context: dict[str, Any]
