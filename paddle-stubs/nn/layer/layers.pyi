# Hand-written.

import re
import weakref
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, SupportsIndex, overload, type_check_only

import numpy as np
import numpy.typing as npt
from typing_extensions import ParamSpec, Self, TypeAlias, TypeVar, deprecated

from paddle import Tensor
from paddle._calls import Call
from paddle._jedi import TYPE_CHECKING
from paddle._typing import DTypeLike, ParamAttrLike, PlaceLike, ShapeLike
from paddle.base.dygraph.base import in_declarative_mode as in_declarative_mode, in_to_static_mode as in_to_static_mode
from paddle.base.framework import Operator, Parameter as Parameter
from paddle.base.layer_helper_base import LayerHelperBase
from paddle.base.libpaddle.pir import Program
from paddle.base.param_attr import ParamAttr
from paddle.distributed.flex_checkpoint.dcp.sharded_weight import ShardedStateDict
from paddle.nn.initializer import Initializer
from paddle_stubs_profile import Layer as _LayerByProfile

__all__: list[str] = []

_P = ParamSpec("_P")
_R = TypeVar("_R")
_R_co = TypeVar("_R_co", covariant=True)
_LayerT = TypeVar("_LayerT", bound=Layer)
_SublayerT = TypeVar("_SublayerT", bound=Layer | None)
_ParameterT = TypeVar("_ParameterT", bound=Tensor | None)

# A hook gets whatever the layer was called with and whatever it gave, so it may declare any types for them.
_PreHook: TypeAlias = Callable[[_LayerT, tuple[Any, ...]], object]
_PreHookWithKwargs: TypeAlias = Callable[[_LayerT, tuple[Any, ...], dict[str, Any]], tuple[Any, Any] | None]
_PostHook: TypeAlias = Callable[[_LayerT, tuple[Any, ...], Any], object]
_PostHookWithKwargs: TypeAlias = Callable[[_LayerT, tuple[Any, ...], dict[str, Any], Any], object]
_ForwardPreHook: TypeAlias = Callable[..., object]
_ForwardPostHook: TypeAlias = Callable[..., object]

_StateDict: TypeAlias = dict[str, Tensor | Any]  # checkpoints keep a step or other extra state in it
_StateDictLike: TypeAlias = Mapping[str, Tensor | npt.NDArray[Any] | np.generic]
_StateDictHook: TypeAlias = Callable[[_StateDict], Mapping[str, Tensor] | None]
_LayerClasses: TypeAlias = type[Layer] | Sequence[type[Layer]]

_first_cap_re: re.Pattern[str]
_all_cap_re: re.Pattern[str]

@type_check_only
class _HasForward(Protocol[_P, _R_co]):
    def forward(self, *args: _P.args, **kwargs: _P.kwargs) -> _R_co: ...

def record_program_ops_pre_hook(layer: Layer, inputs: object) -> None: ...
def set_op_customized_attrs_post_hook(layer: Layer, inputs: object, outputs: object) -> None: ...
def _scope_dist2single(dist_scope: str) -> str: ...
def _convert_camel_to_snake(name: str) -> str: ...
def _addindent(string: str, indent: int) -> str: ...
def _layer_trans_dtype(layer: Layer, dtype: DTypeLike, excluded_layers: Iterable[type[Layer]]) -> None: ...

class _IncompatibleKeys(NamedTuple):
    missing_keys: list[str]
    unexpected_keys: list[str]

class LayerObjectHelper(LayerHelperBase):
    def __init__(self, name: str) -> None: ...
    def append_op(
        self,
        type: str | None = None,
        inputs: Mapping[str, object] | None = None,
        outputs: Mapping[str, object] | None = None,
        attrs: Mapping[str, object] | None = None,
        stop_gradient: bool | None = None,
    ) -> Operator: ...
    def _multiple_input(self, inputs_in: Tensor | Iterable[Tensor]) -> list[Tensor]: ...
    def _input(self, inputs_in: Tensor | Iterable[Tensor]) -> Tensor: ...
    def _multiple_param_attr(
        self, length: int, param_attr_in: ParamAttr | list[ParamAttr] | None = None
    ) -> list[ParamAttr]: ...
    def iter_inputs_and_params(
        self, inputs_in: Tensor | Iterable[Tensor] | None, param_attr_in: ParamAttrLike | None = None
    ) -> Iterator[tuple[Tensor, ParamAttr]]: ...
    def input_dtype(self, inputs_in: Tensor | Iterable[Tensor] | None) -> DTypeLike | None: ...
    def get_parameter(self, name: str) -> Tensor: ...
    def append_activation(self, input_var: Tensor, act: str | None = None, use_cudnn: bool | None = None) -> Tensor: ...
    def is_instance(self, param: object, cls: type) -> None: ...

class LayerOpsRecorder:
    start: int
    end: int
    ops: list[Operator] | None
    is_valid: bool
    hooks: list[HookRemoveHelper] | None
    def __init__(
        self,
        start: int = -1,
        end: int = -1,
        ops: list[Operator] | None = None,
        is_valid: bool = False,
        hooks: list[HookRemoveHelper] | None = None,
    ) -> None: ...

class HookRemoveHelper:
    next_hook_id: ClassVar[int]
    _hook_id: int
    _hooks_ref: weakref.ref[OrderedDict[int, Callable[..., Any]]]
    _extra_hooks_ref: tuple[weakref.ref[OrderedDict[int, bool]], ...]
    def __init__(
        self,
        hooks: OrderedDict[int, Callable[..., Any]],
        *,
        extra_hook_dict: OrderedDict[int, bool] | list[OrderedDict[int, bool]] | None = None,
    ) -> None: ...
    def remove(self) -> None: ...

# The project's profile gives it `__init__` and `__getattr__`.
class Layer(_LayerByProfile):
    training: bool

    _full_name: str
    _helper: LayerObjectHelper
    _built: bool
    _dtype: Any  # in whichever spelling it was given; subclasses store their own
    _init_in_dynamic_mode: bool
    _cast_to_low_precision: bool
    _parameters: OrderedDict[str, Tensor | Any]  # None for a name that is only reserved
    _buffers: OrderedDict[str, Tensor | Any]
    _sub_layers: OrderedDict[str, Any]  # as with `__getattr__`, the class depends on the name
    _non_persistable_buffer_names_set: set[str]
    _loaddict_holder: OrderedDict[str, Tensor]
    _op_recorder: LayerOpsRecorder  # >=3.0
    _customized_attrs: dict[str, object]
    _forward_pre_hooks: OrderedDict[int, _ForwardPreHook]
    _forward_post_hooks: OrderedDict[int, _ForwardPostHook]
    _forward_pre_hooks_with_kwargs_flag: OrderedDict[int, bool]
    _forward_post_hooks_with_kwargs_flag: OrderedDict[int, bool]
    _forward_post_hooks_always_called: OrderedDict[int, bool]
    _state_dict_hooks: OrderedDict[int, _StateDictHook]
    _original_funcs: OrderedDict[str, Callable[..., Any]]

    @property
    def _modules(self) -> OrderedDict[str, Any]: ...
    @_modules.setter
    def _modules(self, value: dict[str, Any]) -> None: ...
    @property
    def _non_persistent_buffers_set(self) -> set[str]: ...
    @_non_persistent_buffers_set.setter
    def _non_persistent_buffers_set(self, value: set[str]) -> None: ...

    # Calling. `(*Any, **Any)` is the signature that every override is compatible with.
    def forward(self, *inputs: Any, **kwargs: Any) -> Any: ...
    def backward(self, *inputs: Any, **kwargs: Any) -> Any: ...
    def _build_once(self, *args: Any, **kwargs: Any) -> None: ...
    def _dygraph_call_func(self: _HasForward[_P, _R], *inputs: _P.args, **kwargs: _P.kwargs) -> _R: ...
    __call__ = Call[Self]()

    if not TYPE_CHECKING:  # for Jedi, which would offer nothing for the result of a layer of unknown class
        def forward(self, *inputs: Any, **kwargs: Any) -> Tensor: ...

    # Parameters, buffers and sublayers are registered by name, so any attribute may be set.
    def __setattr__(self, name: str, value: Any) -> None: ...
    def __delattr__(self, name: str) -> None: ...
    def __dir__(self) -> list[str]: ...
    def __getstate__(self) -> dict[str, Any]: ...
    def __setstate__(self, state: dict[str, Any]) -> None: ...
    def __reduce_ex__(self, protocol: SupportsIndex, /) -> object: ...  # type: ignore[override]  # pyright: ignore[reportIncompatibleMethodOverride]  # see `Saveable`
    def full_name(self) -> str: ...
    def extra_repr(self) -> str: ...
    def _get_name(self) -> str: ...

    # Modes and gradients.
    def train(self, mode: bool = True) -> Self: ...
    def eval(self) -> Self: ...
    def requires_grad_(self, requires_grad: bool = True) -> Self: ...
    def clear_gradients(self, set_to_zero: bool = True) -> None: ...
    def zero_grad(self, set_to_none: bool = True) -> None: ...

    # Hooks.
    @overload
    def register_forward_pre_hook(
        self, hook: _PreHook[Self], *, prepend: bool = False, with_kwargs: Literal[False] = False
    ) -> HookRemoveHelper: ...
    @overload
    def register_forward_pre_hook(
        self, hook: _PreHookWithKwargs[Self], *, prepend: bool = False, with_kwargs: Literal[True]
    ) -> HookRemoveHelper: ...
    @overload
    def register_forward_pre_hook(
        self, hook: _PreHook[Self] | _PreHookWithKwargs[Self], *, prepend: bool = False, with_kwargs: bool
    ) -> HookRemoveHelper: ...
    @overload
    def register_forward_post_hook(
        self,
        hook: _PostHook[Self],
        *,
        prepend: bool = False,
        with_kwargs: Literal[False] = False,
        always_call: bool = False,
    ) -> HookRemoveHelper: ...
    @overload
    def register_forward_post_hook(
        self,
        hook: _PostHookWithKwargs[Self],
        *,
        prepend: bool = False,
        with_kwargs: Literal[True],
        always_call: bool = False,
    ) -> HookRemoveHelper: ...
    @overload
    def register_forward_post_hook(
        self,
        hook: _PostHook[Self] | _PostHookWithKwargs[Self],
        *,
        prepend: bool = False,
        with_kwargs: bool,
        always_call: bool = False,
    ) -> HookRemoveHelper: ...
    register_forward_hook = register_forward_post_hook
    def register_state_dict_hook(self, hook: _StateDictHook) -> HookRemoveHelper: ...
    def _set_op_attrs(self, attrs: dict[str, Any]) -> None: ...

    # Parameters.
    def create_parameter(
        self,
        shape: ShapeLike,
        attr: ParamAttrLike | None = None,
        dtype: DTypeLike | None = None,
        is_bias: bool = False,
        default_initializer: Initializer | None = None,
        device: PlaceLike | None = None,
    ) -> Tensor: ...
    def create_tensor(
        self, name: str | None = None, persistable: bool | None = None, dtype: DTypeLike | None = None
    ) -> Tensor: ...
    @deprecated("Paddle is retiring this. Use `create_tensor`.")
    def create_variable(
        self, name: str | None = None, persistable: bool | None = None, dtype: DTypeLike | None = None
    ) -> Tensor: ...
    def add_parameter(self, name: str, parameter: _ParameterT) -> _ParameterT: ...
    def register_parameter(self, name: str, param: Tensor | None) -> None: ...
    def get_parameter(self, target: str) -> Tensor: ...
    def parameters(self, include_sublayers: bool = True, *, recurse: bool = ...) -> list[Tensor]: ...
    def named_parameters(
        self, prefix: str = "", include_sublayers: bool = True, remove_duplicate: bool = True, *, recurse: bool = ...
    ) -> Iterator[tuple[str, Tensor]]: ...
    def _startup_program(self) -> Program: ...

    # Buffers.
    def register_buffer(
        self, name: str, tensor: Tensor | None, persistable: bool = True, *, persistent: bool = ...
    ) -> None: ...
    def get_buffer(self, target: str) -> Tensor: ...
    def buffers(self, include_sublayers: bool = True, *, recurse: bool = ...) -> list[Tensor]: ...
    def named_buffers(
        self, prefix: str = "", include_sublayers: bool = True, remove_duplicate: bool = True, *, recurse: bool = ...
    ) -> Iterator[tuple[str, Tensor]]: ...

    # Sublayers.
    def add_sublayer(self, name: str, sublayer: _SublayerT) -> _SublayerT: ...
    def add_module(self, name: str, module: Layer | None) -> None: ...
    register_module = add_module
    def get_sublayer(self, target: str) -> Layer: ...
    get_submodule = get_sublayer
    @overload
    def set_sublayer(self, target: str, layer: Layer, strict: bool = False) -> None: ...
    @overload  # torch's spelling
    def set_sublayer(self, target: str, *, module: Layer, strict: bool = False) -> None: ...
    set_submodule = set_sublayer
    def children(self) -> Iterator[Layer]: ...
    def named_children(self) -> Iterator[tuple[str, Layer]]: ...
    def sublayers(self, include_self: bool = False) -> list[Layer]: ...
    def named_sublayers(
        self,
        prefix: str = "",
        include_self: bool = False,
        layers_set: set[Layer] | None = None,
        remove_duplicate: bool = True,
    ) -> Iterator[tuple[str, Layer]]: ...
    def modules(self) -> Iterator[Layer]: ...
    def named_modules(
        self, memo: set[Layer] | None = None, prefix: str = "", remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Layer]]: ...
    def apply(self, fn: Callable[[Layer], object]) -> Self: ...

    # State dicts.
    @overload
    def state_dict(
        self,
        destination: _StateDict | None = None,
        include_sublayers: bool = True,
        structured_name_prefix: str = "",
        use_hook: bool = True,
        keep_vars: bool = True,
    ) -> _StateDict: ...
    @overload  # torch's spelling
    def state_dict(
        self, destination: _StateDict | None = None, *, prefix: str, keep_vars: bool = False
    ) -> _StateDict: ...
    @overload  # torch's spelling
    def state_dict(self, destination: _StateDict | None, prefix: str, /, keep_vars: bool = False) -> _StateDict: ...
    def to_static_state_dict(
        self,
        destination: _StateDict | None = None,
        include_sublayers: bool = True,
        structured_name_prefix: str = "",
        use_hook: bool = True,
        keep_vars: bool = True,
    ) -> _StateDict: ...
    def _state_dict_impl(
        self,
        destination: _StateDict | None = None,
        include_sublayers: bool = True,
        structured_name_prefix: str = "",
        include_non_persistable_buffer: bool = False,
        use_hook: bool = True,
        keep_vars: bool = True,
    ) -> _StateDict: ...
    def _obtain_parameters_buffers(
        self, destination: _StateDict | None = None, include_sublayers: bool = True, structured_name_prefix: str = ""
    ) -> _StateDict: ...
    def sharded_state_dict(self, structured_name_prefix: str = "") -> ShardedStateDict: ...
    def full(
        self, aoa_config: Mapping[str, list[str]] | None = None, **kwargs: object
    ) -> Iterable[tuple[str, Tensor]]: ...
    def set_state_dict(
        self, state_dict: _StateDictLike, use_structured_name: bool = True
    ) -> tuple[list[str], list[str]]: ...
    set_dict = set_state_dict
    load_dict = set_state_dict
    def load_state_dict(
        self, state_dict: _StateDictLike, strict: bool = True, assign: bool = False
    ) -> _IncompatibleKeys: ...
    def get_extra_state(self) -> object: ...

    # Devices and dtypes.
    def to(
        self,
        device: PlaceLike | None = None,
        dtype: DTypeLike | None = None,
        blocking: bool | None = None,
        non_blocking: bool | None = None,
    ) -> Self: ...
    def cpu(self) -> Self: ...
    def cuda(self, device: int | PlaceLike | None = None) -> Self: ...
    def xpu(self, device: int | PlaceLike | None = None) -> Self: ...
    def astype(self, dtype: DTypeLike | None = None) -> Self: ...
    def type(self, dst_type: DTypeLike) -> Self: ...
    def double(self) -> Self: ...
    def half(self) -> Self: ...
    def float(self, excluded_layers: _LayerClasses | None = None) -> Self: ...
    def float16(self, excluded_layers: _LayerClasses | None = None) -> Self: ...
    def bfloat16(self, excluded_layers: _LayerClasses | None = None) -> Self: ...
    def _to_impl(
        self,
        device: PlaceLike | None = None,
        dtype: DTypeLike | None = None,
        blocking: bool | None = None,
        non_blocking: bool | None = None,
        include_sublayers: bool = True,
        floating_only: bool = False,
    ) -> Self: ...
    def _apply(
        self,
        func: Callable[[Tensor, PlaceLike | None, DTypeLike | None, bool | None], Tensor | None],
        device: PlaceLike | None,
        dtype: DTypeLike | None,
        blocking: bool | None,
        include_sublayers: bool = True,
    ) -> None: ...
    def _transform(
        self, t: Tensor, device: PlaceLike | None, dtype: DTypeLike | None, blocking: bool | None
    ) -> Tensor: ...
