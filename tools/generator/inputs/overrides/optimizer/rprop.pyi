from generator.inputs.markers import amend

class Rprop:
    @amend
    def __init__(learning_rate: float): ...
