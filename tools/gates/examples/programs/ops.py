"""Ops whose examples need a GPU, fail on this Paddle, or call them only inside a function."""

import paddle
import paddle.nn.functional as F
from paddle.incubate.nn import functional as fused
from paddle.nn.attention import SDPBackend, sdpa_kernel

x, image, index = paddle.rand([2, 2]), paddle.rand([1, 2, 2, 2]), paddle.to_tensor([1, 0])
row = x[0]

paddle.as_tensor([1.0]), paddle.log_normal(shape=[2]), paddle.true_divide(x, x), paddle.check_shape([2], "ones")
paddle.index_add(x, index, 0, x), paddle.masked_fill(x, x > 0, 1.0), paddle.strided_slice(x, [0], [0], [2], [1])
paddle.view_as_real(paddle.view_as_complex(x)), paddle.linalg.diagonal(x), paddle.linalg.matmul(x, x)
paddle.special.expm1(x), paddle.special.logsumexp(x), paddle.fft.ihfftn(x)

leaf = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
paddle.grad(leaf * leaf, leaf)
paddle.incubate.optimizer.functional.minimize_lbfgs(lambda point: point.dot(point), row, max_iters=1)

F.gelu(x), F.softplus(x), F.mse_loss(x, x), F.avg_pool1d(image[0], 2), F.lp_pool1d(image[0], 2.0, 2)
F.grid_sample(image, image), F.upsample(image, scale_factor=2)
length = paddle.to_tensor([1], "int32")
F.rnnt_loss(image[:, :1], paddle.to_tensor([[1]], "int32"), length, length)
with sdpa_kernel(SDPBackend.MATH):
    F.scaled_dot_product_attention(image, image, image)
paddle.compat.nn.functional.scaled_dot_product_attention(image, image, image)

fused.fused_dropout_add(x, x), fused.fused_linear(x, x), fused.fused_matmul_bias(x, x)
scores = paddle.rand([1, 1, 32, 32])
paddle.incubate.softmax_mask_fuse(scores, scores)

coo = x.to_sparse_coo(2)
paddle.sparse.deg2rad(coo), paddle.sparse.transpose(coo, [1, 0])

paddle.incubate.graph_khop_sampler(index, paddle.to_tensor([0, 1, 2]), index[:1], [1])
boxes = paddle.to_tensor([0.0, 0.0, 4.0, 4.0]).reshape([1, 1, 1, 4])
score, size = paddle.ones([1, 1, 1, 1]), paddle.full([1, 2], 8.0)
paddle.vision.ops.generate_proposals(score, paddle.zeros([1, 4, 1, 1]), size, boxes, boxes, return_rois_num=True)
