from collections.abc import Sequence
from typing import Any, Literal, Protocol

import numpy.typing as npt
from typing_extensions import TypedDict, Unpack

from paddle import Tensor
from paddle._typing import DTypeLike, PlaceLike
from paddle.base.core import _Scope
from paddle.distributed.fleet.utils.fs import FS
from paddle.incubate.distributed.fleet.utils import _FeedConfig, _FetchConfig
from paddle.static import Executor, Program

class _CacheOptions(TypedDict, total=False):
    file_num: int
    table_id: int

class _PruningCheck(Protocol):
    train_prog_path: str
    is_text_train_program: bool
    pruned_prog_path: str
    is_text_pruned_program: bool
    draw: bool
    draw_out_name: str

class _DumpCheck(Protocol):
    dump_model_dir: str
    dump_program_filename: str
    is_text_dump_program: bool
    batch_size: int
    @property
    def feed_config(self) -> _FeedConfig: ...
    @property
    def fetch_config(self) -> _FetchConfig: ...
    @property
    def save_params_filename(self) -> str | None: ...

class FleetUtil:
    def __init__(self, mode: Literal["pslib", "transpiler", "pscore"] = ...) -> None: ...
    def rank0_print(self, s: str) -> None: ...
    def rank0_info(self, s: str) -> None: ...
    def rank0_error(self, s: str) -> None: ...
    def set_zero(
        self, var_name: str, scope: _Scope = ..., place: PlaceLike = ..., param_type: DTypeLike = ...
    ) -> None: ...
    def print_global_auc(
        self, scope: _Scope = ..., stat_pos: str = ..., stat_neg: str = ..., print_prefix: str = ...
    ) -> None: ...
    def get_global_auc(self, scope: _Scope = ..., stat_pos: str = ..., stat_neg: str = ...) -> float | None: ...
    def load_fleet_model_one_table(self, table_id: int, path: str) -> None: ...
    def load_fleet_model(self, path: str, mode: int = ...) -> None: ...
    def save_fleet_model(self, path: str, mode: int = ...) -> None: ...
    def write_model_donefile(
        self,
        output_path: str,
        day: int | str,
        pass_id: int | str,
        xbox_base_key: int | str,
        hadoop_fs_name: str,
        hadoop_fs_ugi: str,
        hadoop_home: str = ...,
        donefile_name: str = ...,
    ) -> None: ...
    def write_xbox_donefile(
        self,
        output_path: str,
        day: int | str,
        pass_id: int | str,
        xbox_base_key: int | str,
        data_path: str | list[str],
        hadoop_fs_name: str,
        hadoop_fs_ugi: str,
        monitor_data: object = ...,
        hadoop_home: str = ...,
        donefile_name: str | None = ...,
    ) -> None: ...
    def write_cache_donefile(
        self,
        output_path: str,
        day: int | str,
        pass_id: int | str,
        key_num: int,
        hadoop_fs_name: str,
        hadoop_fs_ugi: str,
        hadoop_home: str = ...,
        donefile_name: str = ...,
        **kwargs: Unpack[_CacheOptions],
    ) -> None: ...
    def load_model(self, output_path: str, day: int | str, pass_id: int | str) -> None: ...
    def save_model(self, output_path: str, day: int | str, pass_id: int | str) -> None: ...
    def save_batch_model(self, output_path: str, day: int | str) -> None: ...
    def save_delta_model(self, output_path: str, day: int | str, pass_id: int | str) -> None: ...
    def save_xbox_base_model(self, output_path: str, day: int | str) -> None: ...
    def save_cache_model(
        self, output_path: str, day: int | str, pass_id: int | str, mode: int = ..., **kwargs: Unpack[_CacheOptions]
    ) -> int: ...
    def save_cache_base_model(self, output_path: str, day: int | str, **kwargs: Unpack[_CacheOptions]) -> int: ...
    def pull_all_dense_params(self, scope: _Scope, program: Program) -> None: ...
    def save_paddle_inference_model(
        self,
        executor: Executor,
        scope: _Scope,
        program: Program,
        feeded_vars: Sequence[Tensor],
        target_vars: Sequence[Tensor],
        output_path: str,
        day: int | str,
        pass_id: int | str,
        hadoop_fs_name: str,
        hadoop_fs_ugi: str,
        hadoop_home: str = ...,
        save_combine: bool = ...,
    ) -> None: ...
    def save_paddle_params(
        self,
        executor: Executor,
        scope: _Scope,
        program: Program,
        model_name: str,
        output_path: str,
        day: int | str,
        pass_id: int | str,
        hadoop_fs_name: str,
        hadoop_fs_ugi: str,
        hadoop_home: str = ...,
        var_names: Sequence[str] | None = ...,
        save_combine: bool = ...,
    ) -> None: ...
    def get_last_save_xbox_base(
        self, output_path: str, hadoop_fs_name: str, hadoop_fs_ugi: str, hadoop_home: str = ...
    ) -> list[Any]: ...
    def get_last_save_xbox(
        self, output_path: str, hadoop_fs_name: str, hadoop_fs_ugi: str, hadoop_home: str = ...
    ) -> list[Any]: ...
    def get_last_save_model(
        self, output_path: str, hadoop_fs_name: str, hadoop_fs_ugi: str, hadoop_home: str = ...
    ) -> list[Any]: ...
    def get_online_pass_interval(
        self, days: str, hours: str, split_interval: int | str, split_per_pass: int | str, is_data_hourly_placed: bool
    ) -> list[list[str]]: ...
    def get_global_metrics(
        self,
        scope: _Scope = ...,
        stat_pos_name: str = ...,
        stat_neg_name: str = ...,
        sqrerr_name: str = ...,
        abserr_name: str = ...,
        prob_name: str = ...,
        q_name: str = ...,
        pos_ins_num_name: str = ...,
        total_ins_num_name: str = ...,
    ) -> list[float] | list[None]: ...
    def print_global_metrics(
        self,
        scope: _Scope = ...,
        stat_pos_name: str = ...,
        stat_neg_name: str = ...,
        sqrerr_name: str = ...,
        abserr_name: str = ...,
        prob_name: str = ...,
        q_name: str = ...,
        pos_ins_num_name: str = ...,
        total_ins_num_name: str = ...,
        print_prefix: str = ...,
    ) -> None: ...
    def program_type_trans(self, prog_dir: str, prog_fn: str, is_text: bool) -> str: ...
    def load_program(self, model_filename: str, is_text: bool) -> Program: ...
    def draw_from_program_file(
        self, model_filename: str, is_text: bool, output_dir: str, output_filename: str
    ) -> None: ...
    def draw_from_program(self, program: Program, output_dir: str, output_name: str) -> None: ...
    def check_two_programs(self, config: _PruningCheck) -> bool: ...
    def check_vars_and_dump(self, config: _DumpCheck) -> list[npt.NDArray[Any]]: ...
    def parse_program_proto(self, prog_path: str, is_text: bool, output_dir: str) -> None: ...

class GPUPSUtil:
    def __init__(self, fs_client: FS | None = ..., mode: Literal["pslib", "transpiler", "pscore"] = ...) -> None: ...
    def init(self, fs_name: str, fs_user: str, fs_passwd: str, fs_conf: str) -> None: ...
    def set_fsclient(self, fs_client: FS) -> None: ...
    def get_last_save_xbox_base(self, output_path: str) -> list[Any]: ...
    def get_last_save_xbox(self, output_path: str) -> list[Any]: ...
    def get_last_save_model(self, output_path: str) -> list[Any]: ...
    def write_model_donefile(
        self, output_path: str, day: int | str, pass_id: int | str, xbox_base_key: int | str, donefile_name: str = ...
    ) -> None: ...
    def write_xbox_donefile(
        self,
        output_path: str,
        day: int | str,
        pass_id: int | str,
        xbox_base_key: int | str,
        data_path: str | list[str],
        hadoop_fs_name: str,
        hadoop_fs_ugi: str,
        monitor_data: object = ...,
        hadoop_home: str = ...,
        donefile_name: str | None = ...,
    ) -> None: ...
    def write_cache_donefile(
        self,
        output_path: str,
        day: int | str,
        pass_id: int | str,
        key_num: int,
        donefile_name: str = ...,
        **kwargs: Unpack[_CacheOptions],
    ) -> None: ...
