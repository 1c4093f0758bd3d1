from generator.inputs.markers import amend
from paddle.static import Program

class PirTranslatedLayer:
    @amend
    def program() -> Program: ...
