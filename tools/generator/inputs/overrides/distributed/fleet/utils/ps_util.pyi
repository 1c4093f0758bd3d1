from typing import Any

from paddle.static import Program

class DistributedInfer:
    sparse_table_maps: dict[str, int] | Any
    origin_main_program: Program
    origin_startup_program: Program
