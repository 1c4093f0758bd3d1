"""The in-place twins, as methods and as functions. Hardly any has an example of its own."""

import paddle
import paddle.nn.functional as F

# The values soon mean nothing, since every call changes them. Only these two stay as they are.
ones, index = paddle.ones([2, 2]), paddle.to_tensor([1, 0])
x, cube = paddle.rand([2, 2]), paddle.rand([2, 2, 2])
ints, cells, mask = paddle.ones([2, 2], "int64"), paddle.eye(2, dtype="int64"), ones > 0

x.abs_(), x.acos_(), x.acosh_(), x.asin_(), x.asinh_(), x.atan_(), x.atanh_(), x.ceil_(), x.cos_(), x.cosh_()
x.digamma_(), x.erfinv_(), x.exp_(), x.floor_(), x.frac_(), x.gammaln_(), x.i0_(), x.lgamma_(), x.log_(), x.log10_()
x.log1p_(), x.log2_(), x.logit_(), x.nan_to_num_(), x.neg_(), x.reciprocal_(), x.round_(), x.rsqrt_(), x.sigmoid_()
x.sin_(), x.sinc_(), x.sinh_(), x.sqrt_(), x.square_(), x.tan_(), x.tanh_(), x.trunc_(), x.tril_(), x.triu_()
x.clamp_(0.0), x.clip_(0.0), x.multigammaln_(1), x.polygamma_(1), x.pow_(2), x.scale_(2.0), x.renorm_(2.0, 0, 1.0)
x.add_(ones), x.copysign_(ones), x.div_(ones), x.divide_(ones), x.floor_divide_(ones), x.floor_mod_(ones)
x.hypot_(ones), x.ldexp_(ones), x.lerp_(ones, 0.5), x.mod_(ones), x.mul_(ones), x.multiply_(ones)
x.remainder_(ones), x.sub_(ones), x.subtract_(ones), ones.clone().gammainc_(ones), ones.clone().gammaincc_(ones)
x.addmm_(ones, ones), cube.baddbmm_(cube, cube), x.cumprod_(0), x.cumsum_(0), ints.gcd_(cells), ints.lcm_(cells)
x.clone().equal_(ones), x.clone().not_equal_(ones), x.clone().greater_equal_(ones), x.clone().greater_than_(ones)
x.clone().less_(ones), x.clone().less_equal_(ones), x.clone().less_than_(ones), x.clone().cast_("int32")
mask.logical_and_(mask), mask.logical_not_(), mask.logical_or_(mask), mask.logical_xor_(mask)
ints.bitwise_and_(cells), ints.bitwise_invert_(), ints.bitwise_not_(), ints.bitwise_or_(cells)
ints.bitwise_xor_(cells), ints.bitwise_left_shift_(cells), ints.bitwise_right_shift_(cells)
x.index_add_(index, 0, ones), x.index_fill_(index, 0, 1.0), x.index_put_((index,), ones), x.masked_fill_(mask, 1.0)
x.masked_scatter_(mask, ones), x.put_along_axis_(cells, ones, 0), x.scatter_(index, ones)
x.scatter_add_(0, cells, ones), mask.where_(x, ones)
x.t_(), x.transpose_([1, 0]), x.unsqueeze_(0), x.squeeze_(), x.flatten_(), x.reshape_([2, 2])

paddle.abs_(x), paddle.acos_(x), paddle.acosh_(x), paddle.asin_(x), paddle.asinh_(x), paddle.atan_(x)
paddle.atanh_(x), paddle.cos_(x), paddle.cosh_(x), paddle.digamma_(x), paddle.erf_(x), paddle.expm1_(x)
paddle.frac_(x), paddle.gammaln_(x), paddle.i0_(x), paddle.lgamma_(x), paddle.log_(x), paddle.log10_(x)
paddle.log1p_(x), paddle.log2_(x), paddle.logit_(x), paddle.nan_to_num_(x), paddle.neg_(x), paddle.sin_(x)
paddle.sinc_(x), paddle.sinh_(x), paddle.square_(x), paddle.tan_(x), paddle.tanh_(x), paddle.trunc_(x)
paddle.tril_(x), paddle.triu_(x), paddle.multigammaln_(x, 1), paddle.polygamma_(x, 1), paddle.pow_(x, 2)
paddle.renorm_(x, 2.0, 0, 1.0), paddle.copysign_(x, ones), paddle.divide_(x, ones), paddle.floor_divide_(x, ones)
paddle.hypot_(x, ones), paddle.ldexp_(x, ones), paddle.multiply_(x, ones), paddle.remainder_(x, ones)
paddle.subtract_(x, ones), paddle.gammainc_(ones.clone(), ones), paddle.gammaincc_(ones.clone(), ones)
paddle.addmm_(x, ones, ones), paddle.baddbmm_(cube, cube, cube), paddle.cumprod_(x, 0), paddle.cumsum_(x, 0)
paddle.gcd_(ints, cells), paddle.lcm_(ints, cells), paddle.cast_(x.clone(), "int32")
paddle.equal_(x.clone(), ones), paddle.not_equal_(x.clone(), ones), paddle.greater_equal_(x.clone(), ones)
paddle.greater_than_(x.clone(), ones), paddle.less_(x.clone(), ones), paddle.less_equal_(x.clone(), ones)
paddle.less_than_(x.clone(), ones), paddle.logical_and_(mask, mask), paddle.logical_not_(mask)
paddle.logical_or_(mask, mask), paddle.logical_xor_(mask, mask), paddle.bitwise_and_(ints, cells)
paddle.bitwise_invert_(ints), paddle.bitwise_not_(ints), paddle.bitwise_or_(ints, cells)
paddle.bitwise_xor_(ints, cells), paddle.bitwise_left_shift_(ints, cells), paddle.bitwise_right_shift_(ints, cells)
paddle.index_add_(x, index, 0, ones), paddle.index_fill_(x, index, 0, 1.0), paddle.index_put_(x, (index,), ones)
paddle.masked_fill_(x, mask, 1.0), paddle.masked_scatter_(x, mask, ones), paddle.scatter_(x, index, ones)
paddle.scatter_add_(x, 0, cells, ones), paddle.where_(mask, x, ones), paddle.t_(x), paddle.transpose_(x, [1, 0])
paddle.unsqueeze_(x, 0), paddle.squeeze_(x), paddle.flatten_(x), paddle.reshape_(x, [2, 2])

F.elu_(x), F.hardtanh_(x), F.leaky_relu_(x), F.relu_(x), F.softmax_(x), F.thresholded_relu_(x)
