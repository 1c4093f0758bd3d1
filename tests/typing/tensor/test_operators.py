"""Tensor's operators, and how tensors mix with NumPy and Python's built-ins."""

import copy
from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_arithmetic_with_scalars_on_both_sides() -> None:
    x = paddle.rand([3]) + 1
    check(assert_type(1 - x, Tensor), Tensor)
    check(assert_type(2.0 * x / 3, Tensor), Tensor)
    check(assert_type(1 / x, Tensor), Tensor)
    check(assert_type(10000**x, Tensor), Tensor)
    check(assert_type(-(x**2), Tensor), Tensor)
    check(assert_type(7 // x + 7 % x, Tensor), Tensor)
    check(assert_type(x @ x, Tensor), Tensor)


def test_comparisons_and_masks() -> None:
    ids = paddle.to_tensor([4, 0, 2, 0])
    check(assert_type(ids == 0, Tensor), Tensor)
    check(assert_type((ids != 0) & ~(ids >= 4), Tensor), Tensor)
    check(assert_type((ids > 0) ^ (ids <= 2), Tensor), Tensor)
    check(assert_type((ids << 1) | (ids >> 1), Tensor), Tensor)
    check(assert_type((ids == ids.flip(0)).astype("float32").mean(), Tensor), Tensor)


def test_bitwise_operators_both_ways() -> None:
    bits = paddle.to_tensor([1, 2])
    check(assert_type(3 & bits, paddle.Tensor), paddle.Tensor)
    check(assert_type(1 << bits, paddle.Tensor), paddle.Tensor)
    check(assert_type((bits > 1) | ~(bits == 1), paddle.Tensor), paddle.Tensor)


def test_wrong_tensor_minus_none() -> None:
    with pytest.raises(TypeError):
        paddle.ones([2]) - None  # error


def test_tensor_with_numpy_operands() -> None:
    grid = paddle.ones([2])
    check(assert_type(grid * np.ones(2, "float32") + np.float32(1), paddle.Tensor), paddle.Tensor)


def test_arithmetic_takes_numbers_of_every_kind() -> None:
    x = paddle.ones([3])
    check(assert_type(x + True, Tensor), Tensor)
    check(assert_type(x * 1j, Tensor), Tensor)
    check(assert_type(1j - x, Tensor), Tensor)
    check(assert_type(x // np.int64(2), Tensor), Tensor)
    check(assert_type(x % np.float32(2), Tensor), Tensor)
    check(assert_type(x ** np.ones(3, "float32"), Tensor), Tensor)
    check(assert_type(np.float32(2) * x, Tensor), Tensor)
    check(assert_type(np.int64(2) - x, Tensor), Tensor)
    check(assert_type(+x, Tensor), Tensor)
    with pytest.raises(TypeError):
        x + [1, 2, 3]  # error
    with pytest.raises(TypeError):
        x * None  # error
    with pytest.raises(TypeError):
        x < (1, 2, 3)  # error


def test_an_array_on_the_left_gives_a_tensor() -> None:
    # NumPy's stubs take anything with `__array__` for an array, so the checkers never ask Tensor.
    check(np.ones(3, "float32") + paddle.ones([3]), Tensor)


def test_matmul_takes_no_number() -> None:
    x = paddle.ones([3, 3])
    check(assert_type(x @ np.ones((3, 3), "float32"), Tensor), Tensor)
    with pytest.raises(ValueError):
        x @ 2  # error


def test_bitwise_operators_take_an_int_on_the_left_only() -> None:
    bits = paddle.ones([3], "int64")
    check(assert_type(1 & bits, Tensor), Tensor)
    check(assert_type(1 | bits, Tensor), Tensor)
    check(assert_type(1 ^ bits, Tensor), Tensor)
    check(assert_type(1 << bits, Tensor), Tensor)
    check(assert_type(8 >> bits, Tensor), Tensor)
    with pytest.raises(ValueError):
        bits & 1  # error
    with pytest.raises(TypeError):
        bits << 1.5  # error


def test_augmented_assignment_keeps_a_tensor() -> None:
    x = paddle.ones([2, 2])
    x += 1
    x -= np.float32(0.5)
    x *= x
    x /= 2
    x //= 0.01
    x %= 5
    x **= 2
    x @= x
    check(assert_type(x, Tensor), Tensor)
    bits = paddle.ones([2], "int32")
    bits &= bits
    bits |= bits
    bits ^= bits
    bits <<= 1
    bits >>= 1
    check(assert_type(bits, Tensor), Tensor)
    with pytest.raises(TypeError):
        x += [1, 2]  # error


def test_builtins_that_lean_on_operators() -> None:
    x = paddle.to_tensor([2.0, 1.0])
    check(assert_type(sum([x, x], x), Tensor), Tensor)
    check(assert_type(sorted(x), list[Tensor]), list[Tensor])
    check(assert_type(next(reversed(x)), Tensor), Tensor)
    check(assert_type(1.0 in x, bool), bool)
    assert complex(x[0]) == 2
    assert x in {x}
    with pytest.raises(TypeError):
        round(x[0])  # error
    with pytest.raises(TypeError):
        divmod(x, 2)  # error


def test_python_builtins_on_tensors() -> None:
    x = paddle.to_tensor([-1.5, 2.0])
    check(assert_type(len(x), int), int)
    check(assert_type(abs(x), Tensor), Tensor)
    assert float(x[0]) + int(x[1]) == 0.5
    check(assert_type(list(range(x.argmax())), list[int]), list[int])
    check(assert_type(copy.deepcopy(x), Tensor), Tensor)
    assert f"{x.mean():.2f}" == "0.25"


def test_numpy_interop() -> None:
    x = paddle.rand([2, 3])
    mean = np.array([0.4, 0.5, 0.6], dtype=np.float32)
    check(assert_type(x - mean, Tensor), Tensor)
    check(assert_type(x / np.float32(8), Tensor), Tensor)
    assert np.asarray(x).shape == (2, 3)
    np.testing.assert_allclose(x, x.detach().cpu().numpy())
    assert np.concatenate([x.numpy(), x.numpy()]).shape == (4, 3)


def test_item_feeds_python_code() -> None:
    names = ["cat", "dog", "bird"]
    logits = paddle.to_tensor([0.1, 2.0, 0.3])
    assert names[logits.argmax().item()] == "dog"
    correct: int = 0
    correct += (logits > 0).sum().item()
    best: float = max(0.0, logits.max().item())
    assert round(best, 2) == 2.0
