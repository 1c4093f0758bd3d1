"""The ops that Paddle attaches to Tensor, called as methods. Its examples call nearly all of them as functions."""

import paddle

x = paddle.to_tensor([[0.6, 0.2], [0.2, 0.7]])  # symmetric and positive definite, so that every op takes it
row, cube, wave = x[0], paddle.rand([2, 2, 2]), paddle.rand([32])
ints, index, mask = paddle.to_tensor([[0, 1], [1, 0]]), paddle.to_tensor([1, 0]), x > 0.5

# Element by element.
x.abs(), x.acos(), x.acosh(), x.angle(), x.asin(), x.asinh(), x.atan(), x.atanh(), x.ceil(), x.conj(), x.cos()
x.cosh(), x.deg2rad(), x.digamma(), x.erf(), x.erfinv(), x.exp(), x.expm1(), x.floor(), x.frac(), x.frexp()
x.gammaln(), x.i0(), x.i0e(), x.i1(), x.i1e(), x.lgamma(), x.log(), x.log10(), x.log1p(), x.log2(), x.logit()
x.nan_to_num(), x.neg(), x.negative(), x.rad2deg(), x.reciprocal(), x.round(), x.rsqrt(), x.sgn(), x.sigmoid()
x.sign(), x.signbit(), x.sin(), x.sinc(), x.sinh(), x.sqrt(), x.square(), x.stanh(), x.tan(), x.tanh(), x.trunc()
x.isfinite(), x.isinf(), x.isnan(), x.isneginf(), x.isposinf(), x.isreal()
x.clamp(0.3), x.clip(0.3, 0.5), x.multigammaln(1), x.polygamma(1), x.pow(2), x.scale(2.0), x.softmax(-1)
paddle.ones([1]).increment()

# Two operands.
x.add(x), x.atan2(x), x.copysign(x), x.div(x), x.divide(x), x.floor_divide(x), x.floor_mod(x), x.fmax(x), x.fmin(x)
x.gammainc(x), x.gammaincc(x), x.heaviside(x), x.hypot(x), x.ldexp(ints), x.lerp(x, 0.5), x.logaddexp(x)
x.maximum(x), x.minimum(x), x.mod(x), x.mul(x), x.multiply(x), x.nextafter(x), x.polar(x), x.remainder(x)
x.sub(x), x.subtract(x), x.true_divide(x), ints.gcd(ints), ints.lcm(ints)
x.allclose(x), x.eq(x), x.equal(x), x.equal_all(x), x.ge(x), x.greater(x), x.greater_equal(x), x.greater_than(x)
x.gt(x), x.isclose(x), x.isin(row), x.le(x), x.less(x), x.less_equal(x), x.less_than(x), x.lt(x), x.ne(x)
x.not_equal(x), mask.logical_and(mask), mask.logical_not(), mask.logical_or(mask), mask.logical_xor(mask)
ints.bitwise_and(ints), ints.bitwise_not(), ints.bitwise_or(ints), ints.bitwise_xor(ints)
ints.bitwise_left_shift(ints), ints.bitwise_right_shift(ints)

# Reductions, scans and statistics.
x.amax(), x.amin(), mask.any(), x.argmax(), x.argmin(), x.count_nonzero(), x.logsumexp(), x.max(), x.min(), x.prod()
x.median(), x.mode(), x.nanmean(), x.nanquantile(0.5), x.nansum(), x.quantile(0.5), x.std(), x.var(), x.add_n()
x.cummax(0), x.cummin(0), x.cumprod(0), x.cumsum(), x.cumulative_trapezoid(), x.diff(), x.logcumsumexp()
x.corrcoef(), x.cov(), x.histogram(), x.histogram_bin_edges(), x.histogramdd(), index.bincount(), x.trapezoid()
x.reduce_as(row), x.renorm(2.0, 0, 1.0), x.multinomial(), x.numel(), x.rank(), x.is_empty()

# Searching and sorting.
x.argsort(), x.argwhere(), x.kthvalue(1), x.msort(), x.nonzero(), x.sort(), x.topk(1), x.unique()
x.unique_consecutive(), mask.where(x, x)

# Shapes.
x.as_complex().as_real(), x.view_as_complex().view_as_real(), x.as_strided([2], [1]), x.view([4]), x.view_as(x)
x.atleast_1d(), x.atleast_2d(), x.atleast_3d(), row.broadcast_to([2, 2]), row.expand([2, 2]), row.expand_as(x)
x.flatten(), x.ravel(), x.squeeze(), x.unflatten(0, [1, 2]), x.unfold(0, 1, 1), x.moveaxis(0, 1), x.t()
x.matrix_transpose(), x.swapaxes(0, 1), x.swapdims(0, 1), x.transpose([1, 0]), x.cast("int32")
x.flip(0), x.reverse(0), x.roll(1), x.rot90(), x.repeat_interleave(2), row.combinations(), row.vander()
x.chunk(2), cube.dsplit(2), x.hsplit(2), x.split(2), x.split_with_sizes([1, 1]), x.tensor_split(2), x.vsplit(2)
x.unbind(), x.unstack(), x.block_diag(), x.diag(), x.diag_embed(), x.diagflat(), x.diagonal(), x.tril(), x.triu()
index.broadcast_shape([1]), index.broadcast_shapes([1]), paddle.to_tensor([2]).create_parameter("float32")

# Reading and writing by index.
x.gather(index), x.gather_nd(ints), x.index_sample(ints), x.index_select(index), x.masked_select(mask)
x.narrow(0, 0, 1), x.slice([0], [0], [1]), x.strided_slice([0], [0], [2], [1])
x.take_along_axis(ints, 0), x.take_along_dim(ints, 0), index.reshape([2, 1]).shard_index(2, 1, 0)
x.index_add(index, 0, x), x.index_fill(index, 0, 1.0), x.index_put((index,), x), x.masked_fill(mask, 1.0)
x.masked_scatter(mask, x), x.put_along_axis(ints, x, 0), x.scatter(index, x), x.scatter_add(0, ints, x)
ints.scatter_nd(row, [2, 2]), x.scatter_nd_add(ints, row), x.scatter_reduce(0, ints, x, "sum")
x.select_scatter(row, 0, 0), x.slice_scatter(x, [0], [0], [2], [1])

# Linear algebra and spectra.
x.addmm(x, x), cube.baddbmm(cube, cube), cube.bmm(cube), row.dot(row), x.inner(x), x.kron(x), x.mm(x), x.mv(row)
row.outer(row), x.tensordot(x), wave[:3].cross(wave[:3]), x.cdist(x), x.dist(x), x.norm(), x.trace(), x.cond()
x.cholesky(), x.cholesky_inverse(), x.cholesky_solve(x), x.eig(), x.eigvals(), x.eigvalsh(), x.inverse(), x.pinv()
x.householder_product(row), x.lstsq(x), x.matrix_power(2), x.ormqr(row, x), x.pca_lowrank(), x.qr(), x.slogdet()
x.solve(x), x.svd_lowrank(), x.lu_unpack(x.lu()[1]), wave.stft(8).istft(8)

x.is_complex(), x.is_floating_point(), x.is_integer(), x.is_tensor()
