"""Conversion, programs under the default IR, and inference."""

import math

import paddle
from paddle import inference, nn, static
from paddle.autograd import ir_backward
from paddle.incubate.nn import functional as fused
from paddle.nn import quant

paddle.jit.ignore_module([math]), paddle.jit.not_to_static(lambda: 1)
layer = paddle.jit.to_static(nn.Linear(2, 2), input_spec=[static.InputSpec([1, 2])], full_graph=True)
paddle.jit.save(layer, "net")
inference.create_predictor(inference.Config("net.json", "net.pdiparams"))
inference.get_version(), inference.get_num_bytes_of_data_type(inference.DataType.INT64)
inference.get_trt_compile_version(), inference.get_trt_runtime_version(), inference._get_phi_kernel_name("relu")
paddle.incubate.inference(nn.Linear(2, 2), save_model_dir="exported")

paddle.enable_static()
x, branch = static.data("x", [1, 2]), static.data("branch", [1], "int32")
x.stop_gradient = False
static.append_backward(nn.Linear(2, 1)(x).mean())
ir_backward.grad(x.sum(), x), ir_backward.calc_gradient([x.sum()], [x])
ir_backward.calc_gradient_helper([x.sum()], [x], no_grad_set=set())
static.nn.case([(branch > 0, lambda: x + 1)], default=lambda: x - 1)
static.nn.switch_case(branch, {0: lambda: x + 1, 1: lambda: x - 1})
with static.name_scope("inner"), static.device_guard("cpu"):
    x.tanh()
with paddle.incubate.cc.fuse.by_register():
    x.tanh()
paddle.incubate.cc.fuse.matmul(x, x.T, paddle.tanh)
static.save_to_file("bytes", b"content"), static.load_from_file("bytes")
paddle.fft.fftshift(x), paddle.fft.ifftshift(x)

# These have no kernel for the CPU, or one that needs AVX-512. Putting an op into a graph runs none.
square, row, ids = paddle.ones([64, 64]), paddle.ones([64]), paddle.ones([64], "int64")
fused.fused_rms_norm(square, row, row, 1e-6, 1), fused.fused_layer_norm(square, row, row, 1e-6, begin_norm_axis=1)
fused.fused_linear_activation(square, square, row), nn.functional.margin_cross_entropy(square, ids, group=False)
paddle.incubate.softmax_mask_fuse_upper_triangle(paddle.ones([1, 1, 32, 32]))
quant.weight_quantize(square.astype("float16"), arch=80)
coo = paddle.sparse.sparse_coo_tensor(paddle.stack([ids, ids]), row, [64, 64])
paddle.sparse.addmm(square, coo, square), paddle.sparse.mv(coo, row)
