from typing import Any

class CostModel:
    def static_cost_data(self) -> list[dict[str, Any]]: ...
