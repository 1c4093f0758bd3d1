"""Linear algebra, contractions and spectra."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor


def test_decompositions() -> None:
    a = paddle.rand([3, 3]) + 3 * paddle.eye(3)
    u, s, vh = paddle.linalg.svd(a, full_matrices=False)
    check(assert_type(u @ paddle.diag(s) @ vh, Tensor), Tensor)
    check(assert_type(paddle.linalg.eigh(a @ a.T, UPLO="U")[0], Tensor), Tensor)
    check(assert_type(paddle.linalg.cholesky(a @ a.T), Tensor), Tensor)


def test_solvers_and_norms() -> None:
    a, b = 2 * paddle.eye(3), paddle.ones([3, 1])
    check(assert_type(paddle.linalg.solve(a, b), Tensor), Tensor)
    check(assert_type(paddle.linalg.lstsq(a, b)[0], Tensor), Tensor)
    check(assert_type(paddle.linalg.inv(a), Tensor), Tensor)
    check(assert_type(paddle.linalg.norm(a, p="fro"), Tensor), Tensor)
    check(assert_type(paddle.linalg.vector_norm(b, p=float("inf")), Tensor), Tensor)
    check(assert_type(paddle.linalg.det(a), Tensor), Tensor)


def test_einsum_and_contractions() -> None:
    q, k = paddle.rand([2, 3, 4]), paddle.rand([2, 5, 4])
    check(assert_type(paddle.einsum("bqd,bkd->bqk", q, k), Tensor), Tensor)
    check(assert_type(paddle.matmul(q, k, transpose_y=True), Tensor), Tensor)
    check(assert_type(paddle.bmm(q, k.mT), Tensor), Tensor)
    check(assert_type(paddle.tensordot(q, k, axes=[[0, 2], [0, 2]]), Tensor), Tensor)


def test_einsum_is_never_none() -> None:
    check(assert_type(paddle.einsum("ab->ba", paddle.ones([2, 3])), paddle.Tensor), paddle.Tensor)


def test_stft_round_trip() -> None:
    frames = paddle.signal.stft(paddle.rand([1, 256]), n_fft=32, hop_length=8, pad_mode="reflect")
    check(assert_type(paddle.angle(frames), Tensor), Tensor)
    check(assert_type(paddle.signal.istft(frames, n_fft=32, hop_length=8, length=256), Tensor), Tensor)


def test_wrong_qr_mode() -> None:
    with pytest.raises(ValueError):
        paddle.linalg.qr(paddle.rand([3, 3]), mode="economic")  # error


def test_wrong_fft_norm() -> None:
    with pytest.raises(ValueError):
        paddle.fft.fft(paddle.rand([8]), norm="orthogonal")  # error


def test_wrong_einsum_equation_last() -> None:
    with pytest.raises(AttributeError):
        paddle.einsum(paddle.rand([2, 2]), "ij->ji")  # error
