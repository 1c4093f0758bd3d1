"""Ops that are added as Paddle 2 did it."""

import paddle
from paddle import _C_ops, _legacy_C_ops
from paddle.base.layer_helper import LayerHelper
from paddle.framework import in_dynamic_or_pir_mode
from paddle.jit import to_static


@paddle.jit.not_to_static
def appended(x):
    helper = LayerHelper("relu", **locals())
    if paddle.in_dynamic_mode():
        return _C_ops.relu(x)
    out = helper.create_variable_for_type_inference(dtype=x.dtype)
    helper.append_op(type="relu", inputs={"X": x}, outputs={"Out": out})  # expect: legacy-op
    return out


@to_static(full_graph=True)
def breaks_appended_op(x):
    return appended(x)


@to_static(full_graph=True)
def fine_appended_only_to_old_graphs(x):
    if in_dynamic_or_pir_mode():
        return _C_ops.relu(x)
    helper = LayerHelper("relu")
    out = helper.create_variable_for_type_inference(dtype=x.dtype)
    helper.append_op(type="relu", inputs={"X": x}, outputs={"Out": out})
    return out


@to_static(full_graph=True)
def breaks_appended_to_a_block(x):
    if not paddle.in_dynamic_mode():
        block = paddle.static.default_main_program().global_block()
        block.append_op(type="relu", inputs={"X": x}, outputs={"Out": x})  # expect: legacy-op
    return x


@to_static(full_graph=True)
def breaks_old_eager_op(x):
    return _legacy_C_ops.relu(x)  # expect: legacy-op
