from generator.inputs.markers import amend

class TESS:
    @amend
    def __init__(**kwargs: object): ...
