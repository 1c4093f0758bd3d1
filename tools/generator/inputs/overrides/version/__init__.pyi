from typing_extensions import Self

class CudaVersion:
    def __new__(cls, version: str) -> Self: ...

cuda: CudaVersion  # >=3.3
hip_version: str | None
hip: str | None
compiled_cuda_archs: list[int]

def cuda_archs() -> list[int]: ...
