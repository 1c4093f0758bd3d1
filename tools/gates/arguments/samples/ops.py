"""Ops, in-place twins and functional forms."""

import paddle
import paddle.nn.functional as F


def in_place() -> None:
    paddle.ones([2, 3]).clip_(0.2, 0.8).scale_(2.0, 0.5).pow_(2).round_(1).triu_(1).flatten_(0, 1).reshape_([3, 2])
    paddle.ones([2, 3]).unsqueeze_(1).squeeze_(1).unsqueeze_([0, 1]).squeeze_([0, 1])
    paddle.ones([2, 3]).lerp_(paddle.ones([2, 3]), 0.5).add_(paddle.ones([2, 3]))
    x = paddle.ones([2, 3])
    F.softmax_(F.thresholded_relu_(F.leaky_relu_(F.hardtanh_(F.elu_(x, 0.5), -2.0, 2.0), 0.2), 0.5), 1)


def by_index() -> None:
    x, index = paddle.ones([2, 3]), paddle.to_tensor([0, 1])
    x.masked_fill(x > 0, 2.0).masked_fill_(x > 0, 2.0)
    x.index_add(index, 0, x).index_add_(index, 0, x)
    x.put_along_axis_(index.reshape([2, 1]), 2.0, 1)
    x.strided_slice([1], [0], [3], [2])
    paddle.where_(x > 0, x, x * 2)


def creation() -> None:
    paddle.log_normal(1.5, 2.0, [2, 3])
    x = paddle.ones([2, 3])
    x.new_zeros([2, 3]), x.new_ones([2, 3]), x.new_empty([2, 3]), x.new_full([2, 3], 2.0)


def spectra() -> None:
    x = paddle.rand([4, 4])
    paddle.fft.ihfftn(x, [4, 4], [0, 1])
    paddle.signal.istft(paddle.signal.stft(paddle.rand([2, 64]), 16, 4, 16), 16, 4, 16)


def windows() -> None:
    line, image = paddle.rand([1, 2, 8]), paddle.rand([1, 2, 8, 8])
    F.avg_pool1d(line, 2, 2, 1)
    F.lp_pool1d(line, 2.0, 2, 2, 1)
    F.unfold(image, 2)
    paddle.nn.Unfold(2)(image)
    paddle.compat.nn.functional.unfold(image, 2)
    paddle.compat.nn.Unfold(2)(image)


def resizing() -> None:
    image = paddle.rand([2, 2, 2, 2])
    F.upsample(image, [4, 4]), F.upsample(image, scale_factor=2.0)
    F.interpolate(image, [4, 4]), F.interpolate(image, scale_factor=2.0)
    paddle.nn.Upsample([4, 4])(image), paddle.nn.Upsample(scale_factor=2.0)(image)


def resizing_other_ranks() -> None:
    x = paddle.rand([2, 2, 2])
    F.upsample(x, [4], mode="linear", data_format="NCW")
    F.interpolate(x, [4], mode="linear", data_format="NCW")
    paddle.nn.Upsample([4], mode="linear", data_format="NCW")(x)
    x = paddle.rand([2, 2, 2, 2, 2])
    F.upsample(x, [4, 4, 4], mode="trilinear", data_format="NCDHW")
    F.interpolate(x, [4, 4, 4], mode="trilinear", data_format="NCDHW")
    paddle.nn.Upsample([4, 4, 4], mode="trilinear", data_format="NCDHW")(x)


def attention() -> None:
    x = paddle.rand([1, 4, 2, 8])
    F.scaled_dot_product_attention(x, x, x, dropout_p=0.1)
    paddle.compat.nn.functional.scaled_dot_product_attention(x, x, x, dropout_p=0.1)


def transducer_loss() -> None:
    lengths = paddle.to_tensor([2], "int32")
    F.rnnt_loss(paddle.rand([1, 2, 3, 5]), paddle.to_tensor([[1, 2]], "int32"), lengths, lengths)


def sparse() -> None:
    paddle.sparse.transpose(paddle.rand([2, 3]).to_sparse_coo(2), [1, 0])


def distributions() -> None:
    one, kinds = paddle.ones([2]), paddle.distribution
    kinds.Beta(2.0, 2.0).sample([2])
    kinds.Dirichlet(one).sample([2])
    kinds.Exponential(one).sample([2]), kinds.Exponential(one).rsample([2])
    kinds.Gamma(one, one).rsample([2])
    kinds.Normal(0.5, 2.0).rsample([2])
    kinds.Independent(kinds.Normal(one, one), 1).sample([2])
    kinds.MultivariateNormal(one, paddle.eye(2)).rsample([2])


def by_keyword() -> None:
    """These sort their arguments themselves, so only a keyword says which is which."""
    x, index = paddle.ones([2, 3]), paddle.zeros([1, 3], "int64")
    paddle.compat.max(x, dim=1), paddle.compat.min(x, dim=1)
    paddle.gather(x, dim=0, index=index)
    paddle.scatter(x, dim=0, index=index, src=x[:1]), paddle.scatter_(x, dim=0, index=index, src=x[:1])
    F.group_norm(x.reshape([1, 2, 3, 1]), num_groups=1, eps=0.5)


def norms() -> None:
    x = paddle.rand([2, 4])
    F.layer_norm(x, 4), paddle.nn.LayerNorm(4)(x)
    paddle.nn.SpectralNorm([2, 4])(x)


def output_sizes() -> None:
    line, image, volume = (paddle.ones([1, 1, *[2] * rank]) for rank in (1, 2, 3))
    F.conv1d_transpose(line, line, output_size=3)
    F.conv2d_transpose(image, image, output_size=3)
    F.conv3d_transpose(volume, volume, output_size=3)
    F.conv1d_transpose(line, line, output_size=[3])
    F.conv2d_transpose(image, image, output_size=[3, 3])
    F.conv3d_transpose(volume, volume, output_size=[3, 3, 3])
    F.fold(paddle.ones([1, 4, 4]), 3, 2), paddle.nn.Fold(3, 2)(paddle.ones([1, 4, 4]))
    paddle.nn.UpsamplingBilinear2D(scale_factor=2.0)(image), paddle.nn.UpsamplingNearest2D(scale_factor=2.0)(image)


def unpooling() -> None:
    line, image, volume = (paddle.ones([1, 1, *[1] * rank]) for rank in (1, 2, 3))
    F.max_unpool1d(line, line.astype("int32"), 2, output_size=[1, 1, 2])
    F.max_unpool3d(volume, volume.astype("int32"), 2, output_size=[2, 2, 2])
    paddle.nn.MaxUnPool1D(2, output_size=[1, 1, 2])(line, line.astype("int32"))
    paddle.nn.MaxUnPool2D(2, output_size=[2, 2])(image, image.astype("int32"))
    paddle.nn.MaxUnPool3D(2, output_size=[2, 2, 2])(volume, volume.astype("int32"))


def attention_layers() -> None:
    x = paddle.rand([1, 2, 4])
    paddle.nn.MultiHeadAttention(4, 2, kdim=4, vdim=4)(x)
    paddle.compat.nn.MultiheadAttention(4, 2, kdim=4, vdim=4)(x, x, x)


def densities() -> None:
    one = paddle.ones([1])
    exponential, gamma = paddle.distribution.Exponential(one), paddle.distribution.Gamma(one, one)
    exponential.cdf(one), exponential.icdf(one), exponential.log_prob(one), exponential.prob(one)
    gamma.log_prob(one), gamma.prob(one)


def activations_and_shifts() -> None:
    x = paddle.rand([2, 4])
    F.softplus(x, 2.0, 10.0)
    F.diag_embed(x, 1, -2, -1)
    paddle.fft.fftshift(x, [0])
    paddle.fft.ifftshift(x, [0])


def bounded_embedding() -> None:
    ids = paddle.to_tensor([0, 1])
    F.embedding(ids, paddle.rand([2, 4]), max_norm=0.5, norm_type=2.0)
    paddle.nn.Embedding(2, 4, max_norm=0.5, norm_type=2.0)(ids)


def sparse_product() -> None:
    dense = paddle.eye(2)
    paddle.sparse.addmm(dense, dense.to_sparse_csr(), dense, 2.0, 3.0)
