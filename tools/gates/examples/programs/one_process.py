"""What `paddle.distributed` does in a world of one process, where it opens no connection."""

import paddle
import paddle.distributed as dist
from paddle import nn
from paddle.distributed import fleet
from paddle.distributed.passes import new_pass
from paddle.incubate.distributed.fleet import recompute_sequential
from paddle.incubate.distributed.utils.io import dist_save

x, net = paddle.rand([2, 2]).requires_grad_(), nn.Linear(2, 2)
optimizer = paddle.optimizer.AdamW(parameters=net.parameters())
loader = paddle.io.DataLoader(paddle.io.TensorDataset([x, x]), batch_size=1)

dist.is_available(), dist.is_initialized(), dist.get_rank(), dist.get_world_size(), dist.create_nccl_config({})
fleet.utils.recompute(net, x), recompute_sequential({}, nn.Sequential(net), x), new_pass("fuse_bn_act")

weights = net.state_dict()
dist.save_state_dict(weights, "checkpoint"), dist.load_state_dict(weights, "checkpoint")
dist.load_merged_state_dict("checkpoint"), dist.build_sharded_state_dict(weights)
dist_save.save(weights, "net.pdparams")

dist.init_parallel_env()
fleet.init(is_collective=True)
group = fleet.get_hybrid_communicate_group().get_model_parallel_group()
dist.get_group(group.id), dist.shard_weight("weight", x, 0, group)
dist.new_group([0]), dist.wait(x, group)
dist_save.save_for_auto_inference("auto", net)
dist.shutdown_process_group(), dist.restart_process_group(), dist.destroy_process_group(group)

mesh = dist.ProcessMesh([0], dim_names=["dp"])
dist.set_mesh(mesh), dist.get_mesh()
sharded = dist.shard_tensor(x, mesh, [dist.Replicate()])
dist.reshard(sharded, mesh, [dist.Replicate()]), dist.unshard_dtensor(sharded)
dist.dtensor_from_fn(paddle.ones, mesh, [dist.Replicate()], shape=[2])
dist.local_map(paddle.tanh, [[dist.Replicate()]])
dist.shard_layer(net, mesh), dist.shard_dataloader(loader, mesh), dist.shard_scaler(paddle.amp.GradScaler())
dist.shard_optimizer(optimizer), dist.parallelize(nn.Linear(2, 2), mesh=mesh)
dist.to_static(net, dist.shard_dataloader(loader, mesh), nn.MSELoss())
