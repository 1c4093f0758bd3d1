from typing_extensions import TypedDict, Unpack

from generator.inputs.markers import amend

class _RoleOptions(TypedDict, total=False):
    current_id: int
    role: int
    worker_num: int
    worker_endpoints: list[str]
    server_endpoints: list[str]
    path: str

class _CloudRoleOptions(_RoleOptions, total=False):
    init_gloo: bool

class PaddleCloudRoleMaker:
    @amend
    def __init__(**kwargs: Unpack[_CloudRoleOptions]): ...

class UserDefinedRoleMaker:
    @amend
    def __init__(**kwargs: Unpack[_RoleOptions]): ...
