from typing import BinaryIO

from _typeshed import StrPath

from generator.inputs.markers import amend

@amend
def info(filepath: StrPath | BinaryIO): ...
@amend
def load(filepath: StrPath | BinaryIO): ...
@amend
def save(filepath: str | BinaryIO): ...
