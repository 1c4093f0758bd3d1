from generator.markers import amend
from paddle._typing import DataLayoutND

@amend
def prelu(data_format: DataLayoutND): ...
