"""Tensor's operators, indexing and conversions."""

from typing import assert_type

import numpy as np
import pytest
from typing_support import check

import paddle
from paddle import Tensor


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
    with pytest.raises(Exception):
        x + [1, 2, 3]  # wrong
    with pytest.raises(Exception):
        x * None  # wrong
    with pytest.raises(Exception):
        x < (1, 2, 3)  # wrong


def test_an_array_on_the_left_gives_a_tensor() -> None:
    # NumPy's stubs take anything with `__array__` for an array, so the checkers never ask Tensor.
    check(np.ones(3, "float32") + paddle.ones([3]), Tensor)


def test_matmul_takes_no_number() -> None:
    x = paddle.ones([3, 3])
    check(assert_type(x @ np.ones((3, 3), "float32"), Tensor), Tensor)
    with pytest.raises(Exception):
        x @ 2  # wrong


def test_bitwise_operators_take_an_int_on_the_left_only() -> None:
    bits = paddle.ones([3], "int64")
    check(assert_type(1 & bits, Tensor), Tensor)
    check(assert_type(1 | bits, Tensor), Tensor)
    check(assert_type(1 ^ bits, Tensor), Tensor)
    check(assert_type(1 << bits, Tensor), Tensor)
    check(assert_type(8 >> bits, Tensor), Tensor)
    with pytest.raises(Exception):
        bits & 1  # wrong
    with pytest.raises(Exception):
        bits << 1.5  # wrong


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
    with pytest.raises(Exception):
        x += [1, 2]  # wrong


def test_builtins_that_lean_on_operators() -> None:
    x = paddle.to_tensor([2.0, 1.0])
    check(assert_type(sum([x, x], x), Tensor), Tensor)
    check(assert_type(sorted(x), list[Tensor]), list[Tensor])
    check(assert_type(next(reversed(x)), Tensor), Tensor)
    check(assert_type(1.0 in x, bool), bool)
    assert complex(x[0]) == 2
    assert x in {x}
    with pytest.raises(Exception):
        round(x[0])  # wrong
    with pytest.raises(Exception):
        divmod(x, 2)  # wrong


def test_indices() -> None:
    x = paddle.ones([2, 3])
    one = paddle.to_tensor(1)
    check(assert_type(x[np.int64(0)], Tensor), Tensor)
    check(assert_type(x[range(2)], Tensor), Tensor)
    check(assert_type(x[[[0, 1], [1, 0]]], Tensor), Tensor)
    check(assert_type(x[(0, 1), (1, 0)], Tensor), Tensor)
    check(assert_type(x[[one, one]], Tensor), Tensor)
    check(assert_type(x[:one, one:], Tensor), Tensor)
    check(assert_type(x[np.array([True, False])], Tensor), Tensor)
    check(assert_type(x[tuple(slice(0, n) for n in x.shape)], Tensor), Tensor)
    with pytest.raises(Exception):
        x[1.0]  # wrong
    with pytest.raises(Exception):
        x["first"]  # wrong
    with pytest.raises(Exception):
        x[[0.5]]  # wrong
    with pytest.raises(Exception):
        x[:, 3 / 2]  # wrong


def test_assigned_values() -> None:
    x = paddle.ones([2, 3])
    x[0] = True
    x[0] = np.float64(2)
    assert x.sum() == 9
    with pytest.raises(Exception):
        x[0] = [1.0, 2.0, 3.0]  # wrong
    with pytest.raises(Exception):
        x[0] = np.float32(2)  # wrong
