from toy_paddle import EXAMPLE, assert_rewrites, stub, toy

from generator.rules import graphs

TWO_IRS = {
    "paddle.base.framework": "class Program: ...\nclass Operator: ...",
    "paddle.base.libpaddle.pir": "class Program: ...\nclass Operation: ...",
    "paddle.static": "from paddle.base.libpaddle.pir import Program",
}
CLONE = """
from paddle.base import framework
def clone(program: framework.Program) -> framework.Program: ...
"""


def test_a_program_is_the_new_irs_and_a_parameter_also_takes_the_old():
    after = "def clone(program: Program | _Program) -> Program: ..."
    api = assert_rewrites(graphs.take_new_programs, CLONE, after, others=TWO_IRS)
    assert api.modules[EXAMPLE].members["clone"].signatures[0].result.module == "paddle.base.libpaddle.pir"


def test_programs_stay_where_the_old_ir_is_the_default():
    with toy({EXAMPLE: CLONE, **TWO_IRS, "paddle.static": "from paddle.base.framework import Program"}) as api:
        before = stub(api)
        assert not graphs.take_new_programs(api) and stub(api) == before


def test_appended_ops_are_the_new_irs():
    assert_rewrites(
        graphs.give_new_operations,
        others=TWO_IRS,
        before="""
        from paddle.base import framework
        def minimize(loss: Tensor) -> list[framework.Operator]: ...
        """,
        after="def minimize(loss: Tensor) -> list[Operation]: ...",
    )


def test_variable_does_not_repeat_the_ops_that_tensor_has():
    ops = "def abs(x: Tensor) -> Tensor: ...\nclass Tensor: ...\nTensor.abs = abs"
    assert_rewrites(
        graphs.inherit_tensor_methods,
        module="paddle.base.framework",
        others={"paddle.tensor.tensor": ops},
        before="""
        from paddle.tensor.tensor import Tensor
        class Variable(Tensor):
            def clone(self) -> Tensor: ...
        Variable.abs = Tensor.abs
        """,
        after="""
        class Variable(Tensor):
            def clone(self) -> Tensor: ...
        """,
    )
