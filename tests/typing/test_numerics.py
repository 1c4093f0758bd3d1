"""Linear algebra, spectra, sparse tensors, distributions, graphs, devices, profiling and quantization."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
import paddle.distributed as dist
from paddle import Tensor, distribution as D, profiler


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


def test_stft_round_trip() -> None:
    frames = paddle.signal.stft(paddle.rand([1, 256]), n_fft=32, hop_length=8, pad_mode="reflect")
    check(assert_type(paddle.angle(frames), Tensor), Tensor)
    check(assert_type(paddle.signal.istft(frames, n_fft=32, hop_length=8, length=256), Tensor), Tensor)


def test_sparse_coo() -> None:
    adjacency = paddle.sparse.sparse_coo_tensor([[0, 1], [1, 0]], [1.0, 2.0], shape=[2, 2])
    check(assert_type(adjacency.values(), Tensor), Tensor)
    check(assert_type(adjacency.indices(), Tensor), Tensor)
    check(assert_type(adjacency.nnz(), int), int)
    check(assert_type(paddle.sparse.nn.functional.relu(adjacency).to_dense(), Tensor), Tensor)


def test_gaussian_policy() -> None:
    policy = D.Normal(paddle.zeros([2]), paddle.ones([2]))
    action = policy.rsample([4])
    check(assert_type(policy.log_prob(action).sum(axis=-1), Tensor), Tensor)
    check(assert_type(D.kl_divergence(policy, D.Normal(0.0, 1.0)), Tensor), Tensor)
    check(assert_type(D.Independent(policy, 1).entropy(), Tensor), Tensor)
    check(assert_type(policy.mean, Tensor), Tensor)


def test_discrete_and_transformed_distributions() -> None:
    choice = D.Categorical(paddle.rand([3]))
    check(assert_type(choice.log_prob(choice.sample([1])), Tensor), Tensor)
    check(assert_type(D.Beta(0.4, 0.4).sample([2]), Tensor), Tensor)
    squashed = D.TransformedDistribution(D.Normal(0.0, 1.0), [D.TanhTransform()])
    check(assert_type(squashed.sample([3]), Tensor), Tensor)


def test_device_selection() -> None:
    check(assert_type(paddle.is_compiled_with_cuda(), bool), bool)
    check(assert_type(paddle.device.cuda.device_count(), int), int)
    place = paddle.set_device("cpu")
    check(assert_type(paddle.get_device(), str), str)
    check(assert_type(paddle.to_tensor([1.0], place=place), Tensor), Tensor)
    paddle.set_default_dtype(paddle.get_default_dtype())
    assert paddle.__version__.startswith("3.")


def test_profiling_a_loop() -> None:
    with profiler.Profiler(targets=[profiler.ProfilerTarget.CPU], timer_only=True) as session:
        for _ in range(2):
            with profiler.RecordEvent("square"):
                paddle.rand([4, 4]).square()
            session.step(num_samples=4)
        check(assert_type(session.step_info(), str), str)


def test_rank_aware_code_in_one_process() -> None:
    check(assert_type(dist.get_rank(), int), int)
    check(assert_type(dist.get_world_size(), int), int)
    check(assert_type(dist.is_initialized(), bool), bool)
    check(assert_type(dist.ParallelEnv().local_rank, int), int)
    loss = paddle.ones([1])
    if dist.get_world_size() > 1:
        dist.all_reduce(loss, op=dist.ReduceOp.SUM)


def test_process_mesh_description() -> None:
    mesh = dist.ProcessMesh([[0, 1], [2, 3]], dim_names=["dp", "mp"])
    check(assert_type(mesh.shape, list[int]), list[int])
    check(assert_type(mesh.get_dim_size("dp"), int), int)
    placements: list[dist.Placement] = [dist.Shard(0), dist.Replicate()]
    check(assert_type(placements[0].is_shard(), bool), bool)


def test_wrong_qr_mode() -> None:
    with pytest.raises(Exception):
        paddle.linalg.qr(paddle.rand([3, 3]), mode="economic")  # wrong


def test_wrong_fft_norm() -> None:
    with pytest.raises(Exception):
        paddle.fft.fft(paddle.rand([8]), norm="orthogonal")  # wrong


def test_wrong_einsum_equation_last() -> None:
    with pytest.raises(Exception):
        paddle.einsum(paddle.rand([2, 2]), "ij->ji")  # wrong


def test_wrong_distribution_mean_is_a_property() -> None:
    with pytest.raises(Exception):
        D.Normal(0.0, 1.0).mean()  # wrong


def test_wrong_reduce_op_name() -> None:
    index = paddle.to_tensor([0, 1])
    with pytest.raises(Exception):
        paddle.geometric.send_u_recv(paddle.rand([2, 2]), index, index, reduce_op="avg")  # wrong


def test_wrong_misspelt_profiler_target() -> None:
    with pytest.raises(Exception):
        profiler.Profiler(targets=[profiler.ProfilerTarget.CUDA])  # wrong
