from collections.abc import Callable
from types import ModuleType
from typing import Any

from typing_extensions import TypeAlias

from paddle import Tensor
from paddle.hapi.model import Model
from paddle.hapi.progressbar import ProgressBar

# The keys depend on the stage and on the names of the metrics.
_CallbackParams: TypeAlias = dict[str, Any]
_CallbackLogs: TypeAlias = dict[str, Any]

class Callback:
    model: Model | Any  # None until training starts

class EarlyStopping:
    min_delta: float
    wait_epoch: int
    best_weights: dict[str, Tensor] | Any
    stopped_epoch: int
    monitor_op: Callable[[float, float], bool]
    best_value: float

class ModelCheckpoint:
    epoch: int

class ProgBarLogger:
    train_metrics: list[str]
    epoch: int
    train_step: int
    train_progbar: ProgressBar
    eval_steps: int | Any
    eval_metrics: list[str]
    eval_step: int
    evaled_samples: int
    eval_progbar: ProgressBar
    test_steps: int | Any
    test_metrics: list[str]
    test_step: int
    tested_samples: int
    test_progbar: ProgressBar

class ReduceLROnPlateau:
    cooldown_counter: int
    wait: int
    best: float
    monitor_op: Callable[[float, float], bool]
    epoch: int

class VisualDL:
    epochs: int | Any
    steps: int | Any
    epoch: int
    train_metrics: list[str]
    train_step: int
    eval_steps: int | Any
    eval_metrics: list[str]
    eval_step: int
    evaled_samples: int
    writer: Any  # of the visualdl package

class WandbCallback:
    wandb: ModuleType
    wandb_args: dict[str, Any]
    epochs: int
    train_metrics: list[str]
    train_step: int
    steps: int | Any
    epoch: int
    eval_steps: int | Any
    eval_metrics: list[str]
    eval_step: int
    evaled_samples: int
