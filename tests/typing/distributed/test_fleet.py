"""Fleet in a world of one process, where it opens no connection: topology, parallel layers and utilities."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
from paddle import Tensor, nn
from paddle.distributed import fleet
from paddle.distributed.communication.group import Group
from paddle.distributed.fleet import meta_parallel
from paddle.distributed.fleet.utils import LocalFS, recompute, sequence_parallel_utils
from paddle.incubate.distributed.fleet import recompute_sequential


@pytest.fixture(scope="module")
def one_worker() -> None:
    with pytest.warns(UserWarning, match="not a parallel execution environment"):
        fleet.init(is_collective=True)


class Block(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.linear = nn.Linear(4, 4)

    def forward(self, x: Tensor, scale: float = 1.0) -> tuple[Tensor, Tensor]:
        return self.linear(x) * scale, x + 1


def test_topology() -> None:
    topology = fleet.CommunicateTopology(["data", "model"], [2, 2])
    check(assert_type(topology.get_rank(data=1, model=0), int), int)
    check(assert_type(topology.get_coord(3).model, int), int)
    check(assert_type(topology.get_fused_ranks(["data"]), list[list[int]]), list[list[int]])


@pytest.mark.usefixtures("one_worker")
def test_workers_and_groups() -> None:
    check(assert_type(fleet.worker_index(), int), int)
    check(assert_type(fleet.worker_endpoints(), list[str]), list[str])
    check(assert_type(fleet.worker_endpoints(to_string=True), str), str)
    hcg = fleet.get_hybrid_communicate_group()
    check(assert_type(hcg.is_last_stage, bool), bool)
    group = check(assert_type(hcg.get_model_parallel_group(), Group), Group)
    check(assert_type(group.ranks, list[int]), list[int])


@pytest.mark.usefixtures("one_worker")
def test_model_parallel_layers() -> None:
    embedding = meta_parallel.VocabParallelEmbedding(8, 4)
    column = meta_parallel.ColumnParallelLinear(4, 6, has_bias=True, gather_output=False)
    row = fleet.meta_parallel.RowParallelLinear(6, 4, input_is_parallel=True)
    check(assert_type(row(column(embedding(paddle.to_tensor([1, 2])))), Tensor), Tensor)
    sequence_parallel_utils.mark_as_sequence_parallel_parameter(row.weight)
    check(assert_type(sequence_parallel_utils.is_sequence_parallel_parameter(row.weight), bool), bool)
    check(assert_type(row.weight.sequence_parallel, bool), bool)
    row.weight.split_axis = 0
    with pytest.raises(TypeError):
        meta_parallel.ColumnParallelLinear(4, 6, bias_attr=False)  # error


def test_random_state_tracker() -> None:
    tracker = meta_parallel.RNGStatesTracker()
    tracker.add("local_seed", 7)
    with tracker.rng_state("local_seed"):
        check(assert_type(paddle.rand([1]), Tensor), Tensor)
    tracker.set_states_tracker(tracker.get_states_tracker())


@pytest.mark.usefixtures("one_worker")
def test_pipeline_and_wrappers(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(paddle.distributed.ParallelEnv, "device_id", 0)  # a CPU build has none
    stages = [meta_parallel.LayerDesc(nn.Linear, 4, 4), meta_parallel.LayerDesc(nn.Linear, 4, 1)]
    topology = fleet.get_hybrid_communicate_group().topology()
    model = meta_parallel.PipelineLayer([*stages, nn.ReLU()], topology=topology, loss_fn=nn.MSELoss())
    check(assert_type(model.get_stage_from_index(0), int), int)
    model = fleet.distributed_model(model)
    optimizer = paddle.optimizer.AdamW(parameters=model.parameters())
    optimizer = fleet.distributed_optimizer(optimizer)
    check(assert_type(optimizer, paddle.optimizer.AdamW), paddle.optimizer.AdamW)
    scaler = fleet.distributed_scaler(paddle.amp.GradScaler(enable=False))
    check(assert_type(scaler, paddle.amp.GradScaler), paddle.amp.GradScaler)
    check(model(paddle.rand([2, 4])), Tensor)


def test_recompute_keeps_arguments_and_result() -> None:
    def double(x: Tensor) -> Tensor:
        return x * 2

    block, x = Block(), paddle.rand([2, 4])
    x.stop_gradient = False
    check(assert_type(recompute(double, x), Tensor), Tensor)
    check(assert_type(recompute(block, x, scale=0.5), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(recompute(block, x, use_reentrant=False), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(recompute(double, x, preserve_rng_state=False), Tensor), Tensor)
    check(recompute_sequential({"preserve_rng_state": False}, nn.Sequential(nn.ReLU()), x), Tensor)
    with pytest.raises(TypeError):
        recompute(double, x, x)  # error
    with pytest.raises(TypeError):
        recompute(block, x, scael=0.5)  # error


def test_local_file_system() -> None:
    files = LocalFS()
    files.mkdirs("checkpoints")
    check(assert_type(files.ls_dir("."), tuple[list[str], list[str]]), tuple[list[str], list[str]])


def test_local_fs_is_concrete() -> None:
    from paddle.distributed.fleet.utils import LocalFS

    check(assert_type(LocalFS().is_exist("."), bool), bool)
