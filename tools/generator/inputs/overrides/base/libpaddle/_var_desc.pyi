from typing import ClassVar

class VarDesc:  # <3.0
    class VarType:
        LOD_RANK_TABLE: ClassVar[VarDesc.VarType]
