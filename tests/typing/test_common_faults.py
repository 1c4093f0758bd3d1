"""Minimal cases for the faults that the types of tensor libraries commonly have."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, assert_type

import numpy as np
import pytest
from PIL import Image
from typing_support import check

import paddle
import paddle.nn.functional as F
from paddle import nn
from paddle.autograd import PyLayer
from paddle.io import DataLoader, Dataset, IterableDataset, get_worker_info


def test_tensor_methods_are_known() -> None:
    grid = paddle.ones([3, 4])
    check(assert_type(grid.mean(axis=0).unsqueeze(0).tanh(), paddle.Tensor), paddle.Tensor)
    check(assert_type(grid.ndim, int), int)


def test_wrong_misspelt_function_keyword() -> None:
    with pytest.raises(Exception):
        paddle.flatten(paddle.ones([2, 2]), first_axis=0)  # wrong


def test_native_functions_return_tensors() -> None:
    grid = paddle.ones([2, 2])
    check(assert_type(paddle.amin(grid, axis=0), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.matmul(grid, grid), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.argmax(grid), paddle.Tensor), paddle.Tensor)
    check(assert_type(F.gelu(grid), paddle.Tensor), paddle.Tensor)


def test_aliased_functions_keep_their_result() -> None:
    grid = paddle.ones([2, 2])
    check(assert_type(paddle.concat([grid, grid]), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.squeeze(grid), paddle.Tensor), paddle.Tensor)
    check(assert_type(paddle.clip(grid, max=0.5), paddle.Tensor), paddle.Tensor)


def test_wrong_aliased_function_unknown_keyword() -> None:
    with pytest.raises(Exception):
        paddle.concat([paddle.ones([2])], along=0)  # wrong


def test_torch_style_keywords() -> None:
    grid = paddle.as_tensor([[1.0, 2.0]], device="cpu")
    check(assert_type(paddle.cat(tensors=[grid, grid], dim=0), paddle.Tensor), paddle.Tensor)
    check(assert_type(F.pad(input=grid, pad=[0, 0, 1, 1]), paddle.Tensor), paddle.Tensor)


def test_wrong_to_tensor_has_no_device_keyword() -> None:
    with pytest.raises(Exception):
        paddle.to_tensor([1.0], device="cpu")  # wrong


def test_nested_list_of_ints_and_floats() -> None:
    rows = [[1, 0], [0.5, 4]]
    grid = paddle.to_tensor(rows)  # limit: mypy - it joins list[int] and list[float] to object
    check(assert_type(grid, paddle.Tensor), paddle.Tensor)


def test_parameter_groups_inline() -> None:
    body, head = nn.Linear(2, 2), nn.Linear(2, 1)
    paddle.optimizer.Momentum(
        parameters=[{"params": body.parameters(), "learning_rate": 0.1}, {"params": head.parameters()}]
    )


def test_image_dataset_sample_is_usable() -> None:
    with tempfile.TemporaryDirectory() as root:
        (Path(root) / "cats").mkdir()
        Image.new("RGB", (4, 4)).save(Path(root) / "cats" / "a.png")
        folder = paddle.vision.datasets.DatasetFolder(root, transform=paddle.vision.transforms.ToTensor())
        picture, _ = folder[0]
        picture.unsqueeze(0)


def test_custom_transform_without_type_arguments() -> None:
    class Halve(paddle.vision.transforms.BaseTransform):
        def _apply_image(self, image: Any) -> Any:
            return image / 2

    Halve()(np.ones((2, 2, 3)))


def test_wrong_worker_info_in_the_main_process() -> None:
    with pytest.raises(Exception):
        get_worker_info().id  # wrong


def test_executor_fetches_a_tuple_or_a_list() -> None:
    paddle.enable_static()
    try:
        program = paddle.static.Program()
        with paddle.static.program_guard(program):
            doubled = paddle.static.data("v", [2], "float32") * 2
        runner = paddle.static.Executor(paddle.CPUPlace())
        feed = {"v": np.ones(2, "float32")}
        runner.run(program, feed=feed, fetch_list=(doubled,))[0].tolist()
        runner.run(program, feed=feed, fetch_list=[doubled])[0].tolist()
    finally:
        paddle.disable_static()


def test_tensor_dtype_and_shape_are_exact() -> None:
    grid = paddle.ones([2, 3])
    check(assert_type(grid.dtype, paddle.dtype), paddle.dtype)
    check(assert_type(grid.shape[0], int), int)


def test_copy_takes_a_source() -> None:
    paddle.zeros([2]).copy_(paddle.ones([2]), True)


def test_wrong_place_takes_no_index() -> None:
    with pytest.raises(Exception):
        paddle.CPUPlace(0)  # wrong


def test_context_decorators_keep_signatures() -> None:
    @paddle.amp.auto_cast(enable=False)
    def width(grid: paddle.Tensor) -> int:
        return grid.shape[-1]

    check(assert_type(width(paddle.ones([2])), int), int)


def test_einsum_is_never_none() -> None:
    check(assert_type(paddle.einsum("ab->ba", paddle.ones([2, 3])), paddle.Tensor), paddle.Tensor)


def test_wrong_fluid_is_gone() -> None:
    with pytest.raises(Exception):
        paddle.fluid  # wrong


def test_own_layer_call_returns_what_forward_does() -> None:
    class Counter(nn.Layer):
        def forward(self, batch: paddle.Tensor) -> tuple[paddle.Tensor, int]:
            return batch, len(batch)

    check(assert_type(Counter()(paddle.ones([2])), tuple[paddle.Tensor, int]), tuple[paddle.Tensor, int])


def test_wrong_layer_call_with_an_extra_argument() -> None:
    with pytest.raises(Exception):
        nn.ReLU()(paddle.ones([2]), 0.1)  # wrong


def test_layer_list_may_be_mixed() -> None:
    stack = nn.LayerList([nn.Linear(2, 2)])
    stack.append(nn.Tanh())
    empty = nn.LayerList()
    empty.append(nn.Tanh())


def test_layer_list_slices_and_zips() -> None:
    stack = nn.LayerList([nn.Tanh(), nn.Tanh(), nn.Tanh()])
    for first, second in zip(stack[:-1], stack[::-1], strict=False):
        second(first(paddle.ones([1])))


def test_registered_buffer_acts_as_a_tensor() -> None:
    class Offset(nn.Layer):
        def __init__(self) -> None:
            super().__init__()
            self.register_buffer("steps", paddle.arange(8, dtype="float32"))

        def forward(self, signal: paddle.Tensor) -> paddle.Tensor:
            return signal + self.steps[: len(signal)].sqrt()

    Offset()(paddle.ones([3]))


def test_forward_hook_for_a_specific_layer() -> None:
    def damp(layer: nn.Linear, inputs: tuple[paddle.Tensor, ...], output: paddle.Tensor) -> paddle.Tensor:
        return output / 2

    def watch(layer: nn.Layer, inputs: tuple[paddle.Tensor, ...]) -> None:
        pass

    dense = nn.Linear(2, 2)
    dense.register_forward_post_hook(damp)
    dense.register_forward_pre_hook(watch)
    dense(paddle.ones([1, 2]))


def test_loader_default_batches_unpack() -> None:
    class Pairs(IterableDataset[tuple[float, int]]):
        def __iter__(self) -> Iterator[tuple[float, int]]:
            yield 0.5, 1

    for feature, label in DataLoader(Pairs()):
        feature.astype("float32") + label.astype("float32")


def test_dataset_is_sized_and_iterable() -> None:
    def summarise(samples: Dataset[Any]) -> int:
        return len(samples) + sum(1 for _ in samples)

    summarise(paddle.io.TensorDataset([paddle.ones([2, 1])]))


def test_wrong_py_layer_apply_misses_an_argument() -> None:
    class Amplify(PyLayer):
        @staticmethod
        def forward(ctx: Any, signal: paddle.Tensor, gain: float) -> paddle.Tensor:
            return signal * gain

    with pytest.raises(Exception):
        Amplify.apply(paddle.ones([2]))  # wrong


def test_no_grad_keeps_a_signature() -> None:
    @paddle.no_grad()
    def rank(grid: paddle.Tensor) -> int:
        return grid.ndim

    check(assert_type(rank(paddle.ones([2])), int), int)


def test_wrong_no_grad_without_parentheses() -> None:
    with pytest.raises(Exception):

        @paddle.no_grad  # wrong
        def rank(grid: paddle.Tensor) -> int:
            return grid.ndim


def test_jit_decorators_keep_signatures() -> None:
    @paddle.jit.not_to_static
    def rank(grid: paddle.Tensor) -> int:
        return grid.ndim

    check(assert_type(rank(paddle.ones([2])), int), int)


def test_bitwise_operators_both_ways() -> None:
    bits = paddle.to_tensor([1, 2])
    check(assert_type(3 & bits, paddle.Tensor), paddle.Tensor)
    check(assert_type(1 << bits, paddle.Tensor), paddle.Tensor)
    check(assert_type((bits > 1) | ~(bits == 1), paddle.Tensor), paddle.Tensor)


def test_wrong_tensor_minus_none() -> None:
    with pytest.raises(Exception):
        paddle.ones([2]) - None  # wrong


def test_top_level_names_are_exported() -> None:
    check(assert_type(paddle.in_dynamic_mode(), bool), bool)
    check(assert_type(paddle.__version__, str), str)
    check(assert_type(paddle.version.full_version, str), str)
    paddle.ParamAttr(trainable=False)
    paddle.CPUPlace()


def test_backward_takes_its_keywords() -> None:
    leaf = paddle.to_tensor(2.0, stop_gradient=False)
    (leaf * leaf).backward(retain_graph=True)


def test_tensor_with_numpy_operands() -> None:
    grid = paddle.ones([2])
    check(assert_type(grid * np.ones(2, "float32") + np.float32(1), paddle.Tensor), paddle.Tensor)
