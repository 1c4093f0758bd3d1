from typing_extensions import TypedDict

class _Kernel(TypedDict, total=False):
    enable: bool
    tuning_range: list[int]

class _Layout(TypedDict, total=False):
    enable: bool

class _Dataloader(TypedDict, total=False):
    enable: bool
    tuning_steps: int
