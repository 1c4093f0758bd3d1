# Hand-written: Tensor. The methods that are also functions (`x.sum`, `x.reshape`) are generated, in `TensorOps`.
import builtins  # `bool`, `int` and `float` are methods of Tensor
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import Any, ClassVar, Protocol, SupportsIndex, overload, type_check_only

import numpy as np
import numpy.typing as npt
from _typeshed import MaybeNone
from typing_extensions import CapsuleType, Self, TypeAlias, Unpack, deprecated

from paddle._typing import DTypeLike, NestedNumericSequence, Numeric, PlaceLike, ShapeLike, TensorIndex, TensorLike
from paddle._typing.dtype_like import _DTypeLiteral
from paddle._typing.shape import _Dim
from paddle.base import framework
from paddle.base.dygraph.math_op_patch import TensorSize
from paddle.base.dygraph.tensor_patch_methods import TensorHookRemoveHelper
from paddle.base.libpaddle import (
    DenseTensor,
    GradNodeBase,
    Place,
    Placement,
    ProcessMesh,
    SelectedRows,
    Size,
    VarDesc,
    pir,
)
from paddle.device import Device
from paddle.framework.dtype import dtype as _dtype
from paddle.regularizer import WeightDecayRegularizer
from paddle.tensor._ops import TensorOps
from paddle_stubs_profile import Absent

_Array: TypeAlias = np.ndarray[Any, Any]

@type_check_only
class TensorBase(TensorOps, Protocol):
    """What every eager tensor has."""

    # Shape, type and place

    name: str = ...
    """A name that is unique unless you set it."""
    persistable: builtins.bool = ...
    """Whether the value outlives a run of the graph."""

    @property
    def shape(self) -> Size:
        """The length of each axis."""
    @property
    def ndim(self) -> builtins.int:
        """The number of axes."""
    def dim(self) -> builtins.int:
        """The number of axes."""
    def ndimension(self) -> builtins.int:
        """The number of axes."""
    @property
    def size(self) -> TensorSize:
        """The number of elements. Called, it gives the shape or the length of one axis."""
    @property
    def dtype(self) -> _dtype:
        """The type of the elements."""
    @property
    def place(self) -> Place:
        """Where the data is kept."""
    @property
    def device(self) -> Device:
        """Where the data is kept, as a string with `type` and `index`."""
    @property
    def is_cuda(self) -> builtins.bool:
        """Whether the data is on a GPU."""
    def get_device(self) -> builtins.int:
        """The index of the GPU that holds the data, or -1 on the CPU."""
    @property
    def type(self) -> VarDesc.VarType:
        """The kind of storage, such as dense or selected rows. For the elements, see `dtype`."""
    @property
    def block(self) -> framework.Block | pir.Block:
        """The block of the static program that the tensor belongs to."""
    @property
    def T(self) -> Tensor:
        """The tensor with its axes reversed."""
    @property
    def mT(self) -> Tensor:
        """The tensor with its last two axes swapped."""

    # Memory

    @property
    def itemsize(self) -> builtins.int:
        """The bytes that one element takes."""
    def element_size(self) -> builtins.int:
        """The bytes that one element takes."""
    @property
    def layout(self) -> str:
        """The name of the memory layout, such as "NCHW"."""
    @property
    def offset(self) -> builtins.int:
        """How many bytes into its storage the first element lies."""
    @property
    def strides(self) -> list[builtins.int]:
        """The step along each axis, in elements."""
    def get_strides(self) -> list[builtins.int]:
        """The step along each axis, in elements."""
    @overload
    def stride(self, dim: None = None) -> list[builtins.int]:
        """The step along each axis, in elements."""
    @overload
    def stride(self, dim: builtins.int) -> builtins.int:
        """The step along one axis, in elements."""
    def data_ptr(self) -> builtins.int:
        """The address of the first element."""
    def is_contiguous(self) -> builtins.bool:
        """Whether the elements lie in row-major order without gaps."""
    def contiguous(self) -> Tensor:
        """The same values, laid out in row-major order without gaps."""
    def clone(self) -> Tensor:
        """A copy through which gradients flow."""
    def copy_(self, other: Tensor, blocking: builtins.bool = True, non_blocking: builtins.bool = False) -> Tensor:
        """Overwrite the values with those of `other`."""
    def set_value(self, value: Tensor | _Array | dict[str, builtins.int] | str) -> None:
        """Overwrite the values, outside autograd. Shape and dtype must match."""
    def set_tensor(self, value: Tensor, /) -> None:
        """Overwrite the storage with that of another tensor."""
    def reconstruct_from_(self, other: Tensor, /) -> None:
        """Become `other`, keeping only the name."""
    def apply(self, func: Callable[[Tensor], Tensor]) -> Tensor:
        """The result of `func` on this tensor, which must not need a gradient."""
    def apply_(self, func: Callable[[Tensor], Tensor]) -> Tensor:
        """Replace the values with the result of `func` on this tensor."""
    def value(self) -> Self:
        """The tensor itself."""
    def get_tensor(self) -> DenseTensor:
        """The dense storage underneath."""

    # Out to Python and NumPy

    def numpy(self, force: builtins.bool = ...) -> npt.NDArray[Any]:
        """A copy as a NumPy array."""
    def item(self, *args: SupportsIndex) -> Any:
        """One element as a Python number, whose type follows the dtype. Index it unless it is the only one."""

    # Other devices and dtypes

    @overload
    def to(
        self,
        device: PlaceLike | None,
        dtype: DTypeLike | None = None,
        blocking: builtins.bool | None = None,
        *,
        non_blocking: builtins.bool = False,
        copy: builtins.bool = False,
    ) -> Tensor:
        """The tensor on another device, and with another dtype if one is given."""
    @overload  # in the first position, a class such as `np.float32` is taken for a device
    def to(
        self,
        dtype: _dtype | _DTypeLiteral | np.dtype[Any],
        /,
        blocking: builtins.bool | None = None,
        *,
        non_blocking: builtins.bool = False,
        copy: builtins.bool = False,
    ) -> Tensor:
        """The tensor with another dtype."""
    @overload
    def to(
        self,
        *,
        dtype: DTypeLike | None,
        blocking: builtins.bool | None = None,
        non_blocking: builtins.bool = False,
        copy: builtins.bool = False,
    ) -> Tensor:
        """The tensor with another dtype."""
    @overload
    def to(
        self,
        other: Tensor,
        blocking: builtins.bool | None = None,
        *,
        non_blocking: builtins.bool = False,
        copy: builtins.bool = False,
    ) -> Tensor:
        """The tensor with the device and dtype of `other`."""
    def cpu(self) -> Tensor:
        """The tensor in main memory."""
    def cuda(self, device_id: builtins.int | None = None, blocking: builtins.bool = True) -> Tensor:
        """The tensor on a GPU, by default the current one."""
    def pin_memory(self, blocking: builtins.bool = True) -> Tensor:
        """The tensor in page-locked memory, from which copies to a GPU are faster."""
    def astype(self, dtype: DTypeLike) -> Tensor:
        """The tensor cast to `dtype`."""
    def type_as(self, other: Tensor) -> Tensor:
        """The tensor cast to the dtype of `other`."""
    def bool(self) -> Tensor:
        """The tensor cast to bool."""
    def uint8(self) -> Tensor:
        """The tensor cast to uint8."""
    def byte(self) -> Tensor:
        """The tensor cast to uint8."""
    def int8(self) -> Tensor:
        """The tensor cast to int8."""
    def char(self) -> Tensor:
        """The tensor cast to int8."""
    def int16(self) -> Tensor:
        """The tensor cast to int16."""
    def short(self) -> Tensor:
        """The tensor cast to int16."""
    def int32(self) -> Tensor:
        """The tensor cast to int32."""
    def int(self) -> Tensor:
        """The tensor cast to int32."""
    def int64(self) -> Tensor:
        """The tensor cast to int64."""
    def long(self) -> Tensor:
        """The tensor cast to int64."""
    def bfloat16(self) -> Tensor:
        """The tensor cast to bfloat16."""
    def float16(self) -> Tensor:
        """The tensor cast to float16."""
    def half(self) -> Tensor:
        """The tensor cast to float16."""
    def float32(self) -> Tensor:
        """The tensor cast to float32."""
    def float(self) -> Tensor:
        """The tensor cast to float32."""
    def float64(self) -> Tensor:
        """The tensor cast to float64."""
    def double(self) -> Tensor:
        """The tensor cast to float64."""
    def complex64(self) -> Tensor:
        """The tensor cast to complex64."""
    def cfloat(self) -> Tensor:
        """The tensor cast to complex64."""
    def complex128(self) -> Tensor:
        """The tensor cast to complex128."""
    def cdouble(self) -> Tensor:
        """The tensor cast to complex128."""

    # New tensors with this one's dtype and place

    @overload
    def new_empty(
        self,
        size: ShapeLike | _Dim,
        *,
        dtype: DTypeLike | None = None,
        device: PlaceLike | None = None,
        requires_grad: builtins.bool = False,
        pin_memory: builtins.bool = False,
    ) -> Tensor:
        """A tensor whose memory is not initialized, by default with this one's dtype and place."""
    @overload  # torch's spelling
    def new_empty(
        self,
        first: builtins.int,
        /,
        *size: _Dim,
        dtype: DTypeLike | None = None,
        device: PlaceLike | None = None,
        requires_grad: builtins.bool = False,
        pin_memory: builtins.bool = False,
    ) -> Tensor:
        """A tensor whose memory is not initialized, by default with this one's dtype and place."""
    @overload
    def new_zeros(
        self,
        size: ShapeLike | _Dim,
        *,
        dtype: DTypeLike | None = None,
        device: PlaceLike | None = None,
        requires_grad: builtins.bool = False,
        pin_memory: builtins.bool = False,
    ) -> Tensor:
        """A tensor of zeros, by default with this one's dtype and place."""
    @overload  # torch's spelling
    def new_zeros(
        self,
        first: builtins.int,
        /,
        *size: _Dim,
        dtype: DTypeLike | None = None,
        device: PlaceLike | None = None,
        requires_grad: builtins.bool = False,
        pin_memory: builtins.bool = False,
    ) -> Tensor:
        """A tensor of zeros, by default with this one's dtype and place."""
    @overload
    def new_ones(
        self,
        size: ShapeLike | _Dim,
        *,
        dtype: DTypeLike | None = None,
        device: PlaceLike | None = None,
        requires_grad: builtins.bool = False,
        pin_memory: builtins.bool = False,
    ) -> Tensor:
        """A tensor of ones, by default with this one's dtype and place."""
    @overload  # torch's spelling
    def new_ones(
        self,
        first: builtins.int,
        /,
        *size: _Dim,
        dtype: DTypeLike | None = None,
        device: PlaceLike | None = None,
        requires_grad: builtins.bool = False,
        pin_memory: builtins.bool = False,
    ) -> Tensor:
        """A tensor of ones, by default with this one's dtype and place."""
    def new_full(
        self,
        size: ShapeLike | _Dim,
        fill_value: Numeric,
        *,
        dtype: DTypeLike | None = None,
        device: PlaceLike | None = None,
        requires_grad: builtins.bool = False,
        pin_memory: builtins.bool = False,
    ) -> Tensor:
        """A tensor filled with one value, by default with this one's dtype and place."""

    # Autograd

    stop_gradient: builtins.bool = ...
    """Whether autograd leaves the tensor out."""
    requires_grad: builtins.bool = ...
    """The opposite of `stop_gradient`."""
    data: Tensor = ...
    """The same values, outside autograd."""

    @property
    def grad(self) -> Tensor | Absent:
        """The gradient that `backward` has summed up, or None before there is one."""
    @grad.setter
    def grad(self, value: Tensor | None) -> None: ...
    @property
    def grad_(self) -> Tensor | Absent:
        """The gradient, like `grad`. Assigning to it shares memory instead of copying."""
    @grad_.setter
    def grad_(self, value: Tensor) -> None: ...
    @property
    def grad_fn(self) -> GradNodeBase | MaybeNone:
        """The node of the backward graph that made the tensor, or None outside autograd."""
    @property
    def is_leaf(self) -> builtins.bool:
        """Whether no recorded operation made the tensor."""
    @property
    def inplace_version(self) -> builtins.int:
        """How often the tensor has been changed in place."""
    def requires_grad_(self, requires_grad: builtins.bool = True) -> Self:
        """Set `requires_grad`."""
    def backward(
        self,
        grad_tensor: Tensor | None = None,
        retain_graph: builtins.bool | None = False,
        *,
        dump_backward_graph_path: str | None = None,
    ) -> None:
        """Add this tensor's gradient to the `grad` of every leaf that it depends on."""
    @deprecated("Paddle is retiring this. Use `grad`, which is a tensor.")
    def gradient(self) -> npt.NDArray[Any] | MaybeNone:
        """The gradient as a NumPy array, or None. Deprecated in favour of `grad`."""
    def clear_grad(self) -> None:
        """Reset the gradient to zero."""
    def clear_gradient(self, set_to_zero: builtins.bool = True) -> None:
        """Reset the gradient to zero, or free it."""
    def retain_grads(self) -> None:
        """Keep the gradient although the tensor is no leaf."""
    def register_hook(self, hook: Callable[[Tensor], Tensor | None]) -> TensorHookRemoveHelper:
        """Call `hook` with each gradient. A tensor that it returns replaces the gradient."""
    def detach(self) -> Tensor:
        """A tensor that shares the values and is cut off from autograd."""
    def detach_(self) -> Self:
        """Cut this tensor off from autograd."""

    # Sparse tensors

    def is_dense(self) -> builtins.bool:
        """Whether every element is stored."""
    def is_sparse(self) -> builtins.bool:
        """Whether the format is COO or CSR."""
    def is_sparse_coo(self) -> builtins.bool:
        """Whether the format is COO."""
    def is_sparse_csr(self) -> builtins.bool:
        """Whether the format is CSR."""
    def is_coalesced(self) -> builtins.bool:
        """Whether the indices of a COO tensor are sorted and free of repeats."""
    def is_same_shape(self, y: Tensor, /) -> builtins.bool:
        """Whether `y` has this shape, in whichever format."""
    def nnz(self) -> builtins.int:
        """The number of elements that a sparse tensor stores."""
    def sparse_dim(self) -> builtins.int:
        """The number of axes that are stored sparsely."""
    def dense_dim(self) -> builtins.int:
        """The number of axes that are stored densely."""
    def indices(self) -> Tensor:
        """The coordinates of the elements that a COO tensor stores."""
    def crows(self) -> Tensor:
        """Where each row of a CSR tensor starts among its values."""
    def cols(self) -> Tensor:
        """The column of each element that a CSR tensor stores."""
    def values(self) -> Tensor:
        """The elements that a sparse tensor stores."""
    def coalesce(self, name: str | None = None) -> Tensor:
        """The COO tensor with its indices sorted and repeats summed."""
    def to_dense(self) -> Tensor:
        """The sparse tensor with its zeros filled in."""
    def to_sparse_coo(self, sparse_dim: _Dim) -> Tensor:
        """The tensor in COO format, sparse in its first `sparse_dim` axes."""
    def to_sparse_csr(self) -> Tensor:
        """The tensor in CSR format."""

    # Selected rows, vocabularies and strings

    def is_selected_rows(self) -> builtins.bool:
        """Whether only some rows are stored, as in the gradient of a sparse embedding."""
    def rows(self) -> list[builtins.int]:
        """Which rows a selected-rows tensor stores."""
    def get_selected_rows(self) -> SelectedRows:
        """The storage underneath a selected-rows tensor."""
    def get_map_tensor(self) -> dict[str, builtins.int]:
        """The vocabulary that the tensor holds."""
    def set_vocab(self, vocab: dict[str, builtins.int], /) -> None:
        """Make the tensor hold a vocabulary."""
    def set_string_list(self, strings: list[str], /) -> None:
        """Make the tensor hold strings."""

    # Distributed tensors

    def is_dist(self) -> builtins.bool:
        """Whether the tensor is spread over a mesh of processes."""
    @property
    def process_mesh(self) -> ProcessMesh | MaybeNone:
        """The processes that a distributed tensor is spread over, else None."""
    @property
    def placements(self) -> list[Placement] | MaybeNone:
        """How a distributed tensor is spread along each axis of its mesh, else None."""
    @property
    def num_shard(self) -> builtins.int | MaybeNone:
        """The number of pieces that a distributed tensor is cut into, else None."""

    # Operators. Paddle has no in-place ones: `x += y` binds `x` to `x + y`, and checkers know that.

    def __add__(self, other: TensorLike, /) -> Tensor: ...
    def __radd__(self, other: TensorLike, /) -> Tensor: ...
    def __sub__(self, other: TensorLike, /) -> Tensor: ...
    def __rsub__(self, other: TensorLike, /) -> Tensor: ...
    def __mul__(self, other: TensorLike, /) -> Tensor: ...
    def __rmul__(self, other: TensorLike, /) -> Tensor: ...
    def __truediv__(self, other: TensorLike, /) -> Tensor: ...
    def __rtruediv__(self, other: TensorLike, /) -> Tensor: ...
    def __floordiv__(self, other: TensorLike, /) -> Tensor: ...
    def __rfloordiv__(self, other: TensorLike, /) -> Tensor: ...
    def __mod__(self, other: TensorLike, /) -> Tensor: ...
    def __rmod__(self, other: TensorLike, /) -> Tensor: ...
    def __pow__(self, other: TensorLike, /) -> Tensor: ...
    def __rpow__(self, other: TensorLike, /) -> Tensor: ...
    def __lt__(self, other: TensorLike, /) -> Tensor: ...
    def __le__(self, other: TensorLike, /) -> Tensor: ...
    def __gt__(self, other: TensorLike, /) -> Tensor: ...
    def __ge__(self, other: TensorLike, /) -> Tensor: ...
    def __matmul__(self, other: Tensor | _Array, /) -> Tensor: ...
    def __rmatmul__(self, other: Tensor | _Array, /) -> Tensor: ...
    def __eq__(self, other: object, /) -> Tensor: ...  # type: ignore[override]  # pyright: ignore[reportIncompatibleMethodOverride]  # elementwise
    def __ne__(self, other: object, /) -> Tensor: ...  # type: ignore[override]  # pyright: ignore[reportIncompatibleMethodOverride]  # elementwise
    def __neg__(self) -> Tensor: ...
    def __pos__(self) -> Tensor: ...
    def __abs__(self) -> Tensor: ...
    def __invert__(self) -> Tensor: ...

    # `&`, `|` and `^` take a Python int on the left only.
    def __and__(self, other: Tensor, /) -> Tensor: ...
    def __rand__(self, other: builtins.int, /) -> Tensor: ...
    def __or__(self, other: Tensor, /) -> Tensor: ...
    def __ror__(self, other: builtins.int, /) -> Tensor: ...  # >=3.0
    def __xor__(self, other: Tensor, /) -> Tensor: ...
    def __rxor__(self, other: builtins.int, /) -> Tensor: ...
    def __lshift__(self, other: Tensor | builtins.int, /) -> Tensor: ...
    def __rlshift__(self, other: Tensor | builtins.int, /) -> Tensor: ...
    def __rshift__(self, other: Tensor | builtins.int, /) -> Tensor: ...
    def __rrshift__(self, other: Tensor | builtins.int, /) -> Tensor: ...

    # Indexing and conversion

    def __getitem__(self, item: TensorIndex, /) -> Tensor: ...
    def __setitem__(self, item: TensorIndex, value: Tensor | complex | _Array, /) -> None: ...
    def __iter__(self) -> Iterator[Tensor]: ...
    def __contains__(self, value: TensorLike, /) -> builtins.bool: ...
    def __len__(self) -> builtins.int: ...
    def __bool__(self) -> builtins.bool: ...
    def __int__(self) -> builtins.int: ...
    def __index__(self) -> builtins.int: ...
    def __float__(self) -> builtins.float: ...
    def __complex__(self) -> complex: ...
    def __hash__(self) -> builtins.int: ...
    def __deepcopy__(self, memo: dict[builtins.int, Any]) -> Self: ...

    # Exchange with other array libraries

    __array_ufunc__: ClassVar[None] = None
    def __array__(self, dtype: npt.DTypeLike | None = None, copy: builtins.bool | None = None) -> npt.NDArray[Any]: ...
    @property
    def __cuda_array_interface__(self) -> dict[str, Any]: ...
    def __dlpack__(
        self,
        *,
        stream: builtins.int | None = None,
        max_version: tuple[builtins.int, builtins.int] | None = None,
        dl_device: tuple[builtins.int, builtins.int] | None = None,
        copy: builtins.bool | None = None,
    ) -> CapsuleType: ...
    def __dlpack_device__(self) -> tuple[IntEnum, builtins.int | MaybeNone]: ...

    # Private members that published projects use

    @property
    def _local_shape(self) -> list[builtins.int] | MaybeNone: ...
    @property
    def _place_str(self) -> str: ...
    def _apply_backward_hook(self) -> None: ...
    def _bump_inplace_version(self) -> None: ...
    def _clear(self) -> None: ...
    def _clear_data(self) -> None: ...
    def _clear_dataptr(self) -> None: ...
    def _clear_to_zero_allocation(self) -> None: ...
    def _copy_gradient_from(self, other: Tensor, /) -> None: ...
    def _copy_to(self, place: Place, blocking: builtins.bool, /) -> Tensor: ...
    def _grad_ivar(self) -> Tensor | MaybeNone: ...
    def _grad_name(self) -> str: ...
    def _grad_value(self) -> DenseTensor | MaybeNone: ...
    def _holder_size(self) -> builtins.int: ...
    def _inplace_version(self) -> builtins.int: ...
    def _is_dense_tensor_hold_allocation(self) -> builtins.bool: ...
    def _is_initialized(self) -> builtins.bool: ...
    def _is_shared_buffer_with(self, other: Tensor, /) -> builtins.bool: ...
    def _is_shared_underline_tensor_with(self, other: Tensor, /) -> builtins.bool: ...
    def _local_value(self) -> Tensor: ...
    def _md5sum(self) -> str: ...
    def _new_shared_tensor(self, retain_holder: builtins.bool = True, /) -> Tensor: ...
    def _numel(self) -> builtins.int: ...
    def _offset(self) -> builtins.int: ...
    def _record_stream(self) -> None: ...  # only in GPU builds; >=3.1
    def _register_backward_hook(self, hook: Callable[[], object], /) -> None: ...
    def _register_grad_hook(self, hook: Callable[[Tensor], Tensor | None], /) -> builtins.int: ...
    def _remove_grad_hook(self, hook_id: builtins.int, /) -> builtins.bool: ...
    def _reset_grad_inplace_version(self, set_to_zero: builtins.bool = True, /) -> None: ...
    def _set_grad_ivar(self, value: Tensor | None) -> None: ...
    def _set_impl(self, other: Tensor, /) -> None: ...
    def _share_buffer_to(self, other: Tensor, /) -> None: ...
    def _share_memory(self) -> DenseTensor: ...
    def _share_underline_tensor_to(self, other: Tensor, /) -> None: ...
    def _slice(self, begin_idx: builtins.int, end_idx: builtins.int) -> Tensor: ...
    def _to(
        self,
        device: PlaceLike | None = None,
        dtype: DTypeLike | None = None,
        blocking: builtins.bool | None = None,
        copy_tensor: builtins.bool | None = None,
    ) -> Tensor: ...
    def _unsafe_share_buffer_to(self, other: Tensor, /) -> None: ...
    def _use_gpudnn(self, use_gpudnn: builtins.bool = True) -> Tensor: ...
    def _uva(self, device_id: builtins.int = 0) -> None: ...
    def _zero_grads(self) -> None: ...

@type_check_only
class Lazyable(Protocol):
    """What only parameters have."""

    trainable: bool = ...
    """Whether optimizers update the parameter."""
    optimize_attr: dict[str, float] = ...
    """The parameter's own settings for optimizers: "learning_rate" is a factor on theirs."""
    regularizer: WeightDecayRegularizer | None = ...
    """The parameter's own weight decay, which overrides the optimizer's."""
    need_clip: bool = ...
    """Whether gradient clipping covers the parameter."""
    do_model_average: bool | None = ...
    """Whether `ModelAverage` covers the parameter."""
    is_distributed: bool = ...
    """Whether each process holds another part of the parameter."""
    _init_func: Callable[[Tensor, None], object] | None = ...

    # Marks that fleet looks for. A parameter has one only after fleet or the model's own code has set it.
    main_grad: Tensor | MaybeNone = ...
    """The gradient in float32, under mixed precision."""
    split_axis: int = ...
    """The axis along which tensor parallelism has split the parameter."""
    sequence_parallel: bool = ...
    """Whether the gradient is summed over the processes that share a sequence."""
    no_sync: bool = ...
    """Whether data parallelism leaves the parameter alone, as it must an expert's."""
    color: Any = ...
    """The parameter's sharding group: a label, or a dict with "color" and "group"."""

    @classmethod
    def from_tensor(
        cls,
        tensor: Tensor,
        *,
        process_mesh: ProcessMesh | None = None,
        placements: Sequence[Placement] | None = None,
        **kwargs: Unpack[framework._ParameterOptions],
    ) -> Self:
        """A parameter with the values of `tensor`."""
    def initialize(self) -> None:
        """Give a parameter that was made under `LazyGuard` its memory and first values."""
    def set_init_func(self, obj: Callable[[Tensor, None], object] | None) -> None:
        """Set what `initialize` calls."""

@type_check_only
class IrValue(Protocol):
    """What only the values of a static graph have."""

    is_parameter: bool = ...
    """Whether the value stands for a parameter."""
    place_attr: Place = ...
    """The place that the value is pinned to."""

    @property
    def id(self) -> str:
        """Identifies the value within the process."""
    @property
    def has_name(self) -> bool:
        """Whether `name` can be read."""
    def initialized(self) -> bool:
        """Whether the value has a type, unlike the placeholder for an absent operand."""
    def is_same(self, other: Tensor, /) -> bool:
        """Whether both are one value of the graph. `==` would add a comparison to it."""
    def is_combine(self) -> bool:
        """Whether the value is a bundle of values."""
    def is_dense_tensor_type(self) -> bool:
        """Whether the value is a dense tensor."""
    def is_dense_tensor_array_type(self) -> bool:
        """Whether the value is an array of tensors."""
    def is_dist_dense_tensor_type(self) -> bool:
        """Whether the value is a distributed tensor."""
    def is_selected_row_type(self) -> bool:
        """Whether the value is a selected-rows tensor."""
    def is_sparse_coo_tensor_type(self) -> bool:
        """Whether the value is a sparse tensor in COO format."""
    def is_sparse_csr_tensor_type(self) -> bool:
        """Whether the value is a sparse tensor in CSR format."""
    def get_defining_op(self) -> pir.Operation:
        """The operation that gives the value."""
    def all_used_ops(self) -> list[pir.Operation]:
        """The operations that read the value."""
    def all_used_ops_in_same_block(self) -> list[pir.Operation]:
        """The operations of the value's own block that read it, or hold one that does."""
    def first_use(self) -> pir.OpOperand:
        """The head of the list of operands that read the value."""
    def has_one_use(self) -> bool:
        """Whether exactly one operand reads the value."""
    def use_empty(self) -> bool:
        """Whether nothing reads the value."""
    def replace_all_uses_with(self, other: Tensor, /) -> None:
        """Make everything that reads this value read `other`."""
    def replace_grad_users_with(self, other: Tensor, operations: set[pir.Operation], /) -> None:
        """Make the given operations read `other` instead of this value."""
    def value_assign(self, other: Tensor, /) -> None:
        """Make this Python object stand for `other`."""
    def set_shape(self, shape: Sequence[int]) -> None:
        """Change the shape that the graph records for the value."""
    def set_type(self, type: pir.Type, /) -> None:
        """Change the type that the graph records for the value."""
    def dist_attr(self) -> pir.TensorDistAttribute | MaybeNone:
        """How a distributed value is spread, else None."""
    def update_dist_attr(self, attribute: pir.Attribute, /) -> None:
        """Change how the value is spread."""

class Tensor(TensorBase, Lazyable, IrValue):
    """An array on a device, with autograd. As an annotation it also stands for parameters and graph values."""

    @overload  # float32 values; >=3.2
    def __init__(
        self, data: Sequence[NestedNumericSequence | _Array], /, *, device: PlaceLike | None = "cpu"
    ) -> None: ...
    @overload  # >=3.2
    def __init__(self, *, data: NestedNumericSequence | _Array, device: PlaceLike | None = "cpu") -> None: ...
    @overload  # float32 memory of this shape, not initialized; >=3.2
    def __init__(self, *size: int, device: PlaceLike | None = "cpu") -> None: ...
    @overload
    def __init__(
        self,
        value: _Array,
        place: Place = ...,
        persistable: bool = False,
        zero_copy: bool = False,
        name: str | None = None,
        stop_gradient: bool = True,
        *,  # >=3.2
        device: PlaceLike | None = "cpu",  # >=3.2
    ) -> None: ...
    @overload
    def __init__(
        self,
        value: Tensor | DenseTensor,
        place: Place = ...,
        name: str | None = None,
        process_mesh: ProcessMesh = ...,
        placements: list[Placement] = ...,
        *,  # >=3.2
        device: PlaceLike | None = "cpu",  # >=3.2
    ) -> None: ...
    @overload  # no memory yet
    def __init__(
        self,
        dtype: _dtype | VarDesc.VarType,
        dims: Sequence[int],
        name: str | None,
        type: VarDesc.VarType,
        persistable: bool,
    ) -> None: ...
    @overload  # under the name `nn.Parameter`; >=3.2
    def __init__(
        self,
        data: Tensor | None = None,
        requires_grad: bool = True,
        **options: Unpack[framework._ParameterOptions],  # >=3.3
    ) -> None: ...
    @overload  # `nn.Parameter` without memory; >=3.3
    def __init__(
        self, shape: list[int], dtype: DTypeLike | VarDesc.VarType, **options: Unpack[framework._ParameterOptions]
    ) -> None: ...
