from generator.inputs.markers import amend
from paddle.base.core import task

@amend
def reduce_scatter() -> task: ...
