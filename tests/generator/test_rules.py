"""Rules on small models, read back as stub text."""

import ast

from generator.api import Api
from generator.emit.render import render
from generator.expressions import BOOL, INT, LITERAL, TENSOR, TUPLE, Constant, Name
from generator.model import Decorator, Function, Module, Parameter, Signature
from generator.rules.flags import follow_flags
from generator.rules.spellings import add_torch_spellings

X = Parameter("x", type=TENSOR)
AXIS = Parameter("axis", type=INT, default="0")


def apply(rule, signatures, runtime=None, decorator=None, *args):
    decorators = [Decorator(Name("paddle.utils.decorator_utils", decorator), args)] if decorator else []
    function = Function("op", signatures, runtime or signatures[0], decorators=decorators)
    module = Module("paddle.example", is_package=False, members={"op": function})
    api = Api(names=None, modules={module.name: module})
    rule(api)
    nodes = [node for node in ast.parse(render(module)).body if isinstance(node, ast.FunctionDef)]
    return [f"({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}" for node in nodes], api.problems


def test_an_alias_is_a_keyword_if_its_parameter_is_optional_and_an_overload_if_not():
    pairs = ["x", "input"], ["axis", "dim"]
    overloads, _ = apply(add_torch_spellings, [Signature((X, AXIS), TENSOR)], None, "param_two_alias", *pairs)
    assert overloads == [
        "(x: Tensor, axis: int=0, *, dim: int=...) -> Tensor",
        "(*, input: Tensor, axis: int=0, dim: int=...) -> Tensor",
    ]


def test_an_unknown_alias_decorator_is_a_problem():
    _, problems = apply(add_torch_spellings, [Signature((X,), TENSOR)], None, "brand_new_alias")
    assert any("paddle.example.op: unknown alias decorator brand_new_alias" in problem for problem in problems)


def test_a_flag_is_required_where_its_default_does_not_fit_and_takes_a_plain_bool():
    def flagged(value, result):
        return Signature((X, AXIS, Parameter("both", type=LITERAL[Constant(value)], default="...")), result)

    runtime = Signature((X, AXIS, Parameter("both", type=BOOL, default="False")))
    overloads, _ = apply(follow_flags, [flagged("False", TENSOR), flagged("True", TUPLE[TENSOR, TENSOR])], runtime)
    assert overloads == [
        "(x: Tensor, axis: int=0, both: Literal[False]=False) -> Tensor",
        "(x: Tensor, axis: int=0, *, both: Literal[True]) -> tuple[Tensor, Tensor]",
        "(x: Tensor, axis: int, both: Literal[True]) -> tuple[Tensor, Tensor]",
        "(x: Tensor, axis: int=0, both: bool=False) -> Tensor | tuple[Tensor, Tensor]",
    ]
