from typing import Any

class LocalTensorMetadata:
    global_offset: tuple[int, ...]
    local_shape: tuple[int, ...]
    global_shape: tuple[int, ...] | None = None
    flattened_range: tuple[int, ...] | None = None

class LocalTensorIndex:
    global_offset: tuple[int, ...]
    flattened_range: tuple[int, ...] | None = None
    local_shape: tuple[int, ...] | None = None  # >=3.3

class Metadata:
    state_dict_metadata: dict[str, list[LocalTensorMetadata]] | Any = None
    storage_metadata: dict[LocalTensorIndex, str] | Any = None
    flat_mapping: dict[str, tuple[str, ...]] | Any = None
