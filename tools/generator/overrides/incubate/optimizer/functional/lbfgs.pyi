from generator.markers import amend

@amend
def minimize_lbfgs(initial_step_length: float): ...
