"""Ranks, collectives and data parallelism, as far as they run in one process."""

from typing import assert_type

import pytest
from typing_support import check

import paddle
import paddle.distributed as dist
from paddle import Tensor, nn


class Pair(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.linear = nn.Linear(4, 4)

    def forward(self, x: Tensor, scale: float = 1.0) -> tuple[Tensor, Tensor]:
        return self.linear(x) * scale, x


def test_rank_aware_code_in_one_process() -> None:
    check(assert_type(dist.get_rank(), int), int)
    check(assert_type(dist.get_world_size(), int), int)
    check(assert_type(dist.is_initialized(), bool), bool)
    check(assert_type(dist.ParallelEnv().local_rank, int), int)
    loss = paddle.ones([1])
    if dist.get_world_size() > 1:
        dist.all_reduce(loss, op=dist.ReduceOp.SUM)


def test_collectives_give_tasks_to_wait_for() -> None:
    x = paddle.ones([2])
    check(assert_type(dist.get_world_size(), int), int)
    if dist.get_world_size() > 1:  # checked, never run
        gathered: list[Tensor] = []
        slots = [None] * dist.get_world_size()
        group = dist.new_group([0, 1], backend="gloo")
        assert_type(dist.all_gather(gathered, x, group, sync_op=False).wait(), bool)
        assert_type(dist.stream.all_reduce(x, dist.ReduceOp.MAX, sync_op=False).is_completed(), bool)
        dist.all_gather_object(slots, {"rank": dist.get_rank()})
        for task in dist.batch_isend_irecv([dist.P2POp(dist.isend, x, 1), dist.P2POp(dist.irecv, x, 1)]):
            task.wait()


def test_data_parallel_is_called_as_its_layer() -> None:
    with pytest.warns(UserWarning, match="single-card"):
        model = paddle.DataParallel(Pair())
    x = paddle.rand([2, 4])
    with model.no_sync():
        check(assert_type(model(x, scale=2.0), tuple[Tensor, Tensor]), tuple[Tensor, Tensor])
    check(assert_type(model._layers, Pair), Pair)
    with pytest.raises(TypeError):
        model(x, scael=2.0)  # error
