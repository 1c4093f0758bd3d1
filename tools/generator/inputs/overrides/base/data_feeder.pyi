from collections.abc import Collection

from generator.inputs.markers import amend

@amend
def check_variable_and_dtype(expected_dtype: Collection[str]): ...
@amend
def check_dtype(expected_dtype: Collection[str]): ...
