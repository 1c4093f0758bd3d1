from generator.markers import amend
from paddle.static import Program

class TranslatedLayer:
    @amend
    def program() -> Program: ...
