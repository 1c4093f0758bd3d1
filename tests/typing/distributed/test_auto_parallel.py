"""Meshes, sharding, plans, passes and checkpoints, in one process."""

from collections.abc import Callable
from typing import assert_type

import pytest
from typing_support import check

import paddle
import paddle.distributed as dist
from paddle import Tensor, nn
from paddle.distributed.passes import PassContext, PassManager, new_pass


class Pair(nn.Layer):
    def __init__(self) -> None:
        super().__init__()
        self.linear = nn.Linear(4, 4)

    def forward(self, x: Tensor, scale: float = 1.0) -> tuple[Tensor, Tensor]:
        return self.linear(x) * scale, x


def test_process_mesh_description() -> None:
    mesh = dist.ProcessMesh([[0, 1], [2, 3]], dim_names=["dp", "mp"])
    check(assert_type(mesh.shape, list[int]), list[int])
    check(assert_type(mesh.get_dim_size("dp"), int), int)
    placements: list[dist.Placement] = [dist.Shard(0), dist.Replicate()]
    check(assert_type(placements[0].is_shard(), bool), bool)


def test_distributed_in_one_process() -> None:
    check(assert_type(dist.is_available(), bool), bool)
    mesh = dist.ProcessMesh([0], dim_names=["x"])
    sharded = dist.shard_tensor(paddle.ones([2]), mesh, [dist.Replicate()])
    check(assert_type(dist.reshard(sharded, mesh, [dist.Replicate()]), Tensor), Tensor)
    check(assert_type(dist.unshard_dtensor(sharded), Tensor), Tensor)


def test_sharding_keeps_what_it_is_given() -> None:
    mesh = dist.ProcessMesh([0], dim_names=["dp"])
    check(assert_type(mesh != "dp", bool), bool)
    check(assert_type(dist.shard_layer(Pair(), mesh), Pair), Pair)
    sharded = check(assert_type(dist.shard_tensor([1.0, 2.0], mesh, [dist.Replicate()]), Tensor), Tensor)
    check(assert_type(dist.reshard(sharded, sharded.process_mesh, sharded.placements), Tensor), Tensor)
    check(assert_type(dist.dtensor_from_fn(paddle.ones, mesh, [dist.Replicate()], shape=[2]), Tensor), Tensor)
    check(assert_type(dist.DistAttr(mesh, ["dp", None]).sharding_specs, list[str | None]), list[str | None])


def test_auto_parallel_strategy() -> None:
    strategy = dist.Strategy({"sharding": {"enable": True, "stage": 2}, "fused_passes": {"gemm_epilogue": True}})
    strategy.pipeline.vpp_degree = 2
    check(assert_type(strategy.sharding.stage, int), int)
    check(assert_type(strategy.sharding.enable_overlap, bool), bool)
    check(assert_type(strategy.amp.use_promote, bool), bool)


def test_parallel_plans() -> None:
    def log_inputs(process_mesh: dist.ProcessMesh) -> Callable[[nn.Layer, tuple[Tensor, ...]], None]:
        return lambda layer, inputs: None

    layer, mesh = nn.Linear(2, 2), dist.ProcessMesh([0], dim_names=["mp"])
    dist.PrepareLayerInput(log_inputs).apply(layer, mesh, [])
    check(assert_type(layer(paddle.ones([1, 2])), Tensor), Tensor)
    with pytest.raises(AssertionError):
        dist.PrepareContextParallel(backend="ring")  # error


def test_checkpoints_are_saved_nested_and_loaded_flat() -> None:
    weights = nn.Linear(2, 2).state_dict()
    dist.save_state_dict({"model": weights}, "checkpoint")
    dist.load_state_dict({"model.bias": weights["bias"]}, "checkpoint")
    with pytest.raises(ValueError):
        dist.load_state_dict({"model": weights}, "checkpoint")  # error
    sharded = dist.build_sharded_state_dict(weights)
    check(assert_type(sharded["weight"].global_shape, tuple[int, ...]), tuple[int, ...])


def test_passes() -> None:
    manager = PassManager([new_pass("fuse_bn_act").set_attr("verbose", False)])
    check(assert_type(manager.names, list[str]), list[str])
    check(assert_type(manager.context, PassContext), PassContext)
