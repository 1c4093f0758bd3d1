"""Tensor's own members: conversions, memory, gradients, and the kinds of tensor that are not dense."""

from typing import cast

import paddle
import paddle.distributed as dist
from paddle.base import core

x = paddle.ones([2, 2])

x.bfloat16(), x.bool(), x.byte(), x.cdouble(), x.cfloat(), x.char(), x.complex128(), x.complex64(), x.double()
x.float(), x.float16(), x.float32(), x.float64(), x.half(), x.int(), x.int16(), x.int32(), x.int64(), x.int8()
x.long(), x.short(), x.uint8(), x.type_as(x)

x.dim(), x.ndim, x.ndimension(), x.size(), x.size(0)
x.cpu(), x.get_device(), x.is_cuda, x.value(), x.block
x.copy_(x + 1), x.clone().detach_(), x.clone().set_tensor(x)

leaf = paddle.ones([2]).requires_grad_()
total = leaf.sum()
total.backward()
total.grad_fn, leaf.grad_

table = paddle.nn.Embedding(4, 2, sparse=True)
table(paddle.to_tensor([1])).sum().backward()
rows = cast(paddle.Tensor, table.weight.grad)
rows.is_selected_rows(), rows.rows(), rows.get_selected_rows()

vocabulary = paddle.Tensor(core.VarDesc.VarType.RAW, [], "vocabulary", core.VarDesc.VarType.VOCAB, True)
vocabulary.set_vocab({"word": 0}), vocabulary.get_map_tensor()
words = paddle.Tensor(core.VarDesc.VarType.STRING, [], "words", core.VarDesc.VarType.STRINGS, False)
words.set_string_list(["word"])

sharded = dist.shard_tensor(x, dist.ProcessMesh([0], dim_names=["dp"]), [dist.Shard(0)])
sharded.num_shard, sharded.placements, sharded.process_mesh
