from generator.inputs.markers import amend

class ESC50:
    @amend
    def __init__(**kwargs: object): ...
