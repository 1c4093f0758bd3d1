from typing import ClassVar

from generator.inputs.markers import releases

if releases("<3.0"):
    class VarDesc:
        class VarType:
            LOD_RANK_TABLE: ClassVar[VarDesc.VarType]
