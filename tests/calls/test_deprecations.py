"""What carries `@deprecated` is reported, and the `static.nn` layers that carry it are those that raise."""

import re
import tomllib

import pytest

import paddle
from generator.rules.deprecations import TABLE
from harness import checkers
from paddle import static

OLD_IR = tomllib.loads(TABLE.read_text("utf-8"))["old-ir"]
USES = """\
import paddle
x = paddle.ones([1])
paddle.range(0, 2)
paddle.static.nn.batch_norm(x)
paddle.nn.functional.softmax_with_cross_entropy(x, x)
paddle.incubate.optimizer.LBFGS()
x.gradient()
paddle.arange(2), paddle.static.nn.fc(x, 2), paddle.diag_embed(x), x.diag_embed(), paddle.optimizer.LBFGS()
"""


def arguments():
    """For each function of `static.nn` that is not about control flow, those of a sound call."""
    rows, ids = static.data("rows", [2, 4]), static.data("ids", [2, 1], "int64")
    image, volume = static.data("image", [2, 2, 4, 4]), static.data("volume", [2, 2, 4, 4, 4])
    return {
        **dict.fromkeys(("batch_norm", "instance_norm", "layer_norm", "spectral_norm"), (image,)),
        **dict.fromkeys(("sequence_softmax", "sequence_first_step", "sequence_last_step"), (rows,)),
        **dict.fromkeys(("fc", "row_conv", "sequence_conv"), (rows, 2)),
        **dict.fromkeys(("embedding", "sparse_embedding"), (ids, [4, 4])),
        **dict.fromkeys(("conv2d", "conv2d_transpose"), (image, 2, 4)),
        **dict.fromkeys(("conv3d", "conv3d_transpose"), (volume, 2, 4)),
        "bilinear_tensor_product": (rows, rows, 3),
        "deform_conv2d": (image, image, None, 2, 1),
        "group_norm": (image, 1),
        "nce": (rows, ids, 4),
        "prelu": (image, "all"),
        "py_func": (abs, rows, rows),
        "sequence_expand": (rows, rows),
        "sequence_pool": (rows, "sum"),
    }


def test_the_static_layers_that_are_marked_are_those_that_raise():
    raising = set()
    paddle.enable_static()
    try:
        with static.program_guard(static.Program(), static.Program()):
            calls = arguments()
            for name, given in calls.items():
                try:
                    getattr(static.nn, name)(*given)
                except (TypeError, AssertionError):
                    raising.add(name)
    finally:
        paddle.disable_static()
    assert set(static.nn.__all__) - set(calls) == {"case", "cond", "static_pylayer", "switch_case", "while_loop"}
    assert raising == {name.rpartition(".")[2] for name in OLD_IR}


@pytest.mark.parametrize("path", sorted(set(re.findall(r"`paddle\.([\w.]+)`", TABLE.read_text("utf-8")))))
def test_the_replacement_exists(path):
    assert callable(eval(f"paddle.{path}"))


def test_a_checker_reports_the_uses_with_the_replacement(tmp_path):
    (tmp_path / "uses.py").write_text(USES)
    found = {d.line: d.message for d in checkers.diagnose("ty", tmp_path) if d.code == "deprecated"}
    assert sorted(found) == [3, 4, 5, 6, 7]
    assert "paddle.nn.BatchNorm" in found[4]
    assert "paddle.nn.functional.cross_entropy" in found[5]
