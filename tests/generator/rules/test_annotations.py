import pytest
from toy_paddle import EXAMPLE, assert_rewrites

from generator.rules import annotations

OTHERS = {"paddle.base.param_attr": "class ParamAttr: ...", "paddle.base.framework": "class Variable: ..."}
IMPORTS = """\
from numbers import Number
from paddle.base.framework import Variable
from paddle.base.param_attr import ParamAttr
"""
# Parameters before and after. The last of each is one that the rule leaves alone.
PARAMETERS = {
    annotations.dtypes: (
        "dtype: str, out_dtype: Literal['int32', 'int64'], compute_dtype: str",
        "dtype: DTypeLike, out_dtype: IndexDTypeLike, compute_dtype: str",
    ),
    annotations.param_attrs: (
        "weight_attr, bias_attr: ParamAttr | bool | None, attr: str",
        "weight_attr: ParamAttrLike, bias_attr: ParamAttrLike | None, attr: str",
    ),
    annotations.plain_defaults: (
        "training=True, mode='max', size=1",
        "training: bool = True, mode: str = 'max', size: Incomplete = 1",
    ),
    annotations.graph_values: ("x: Variable | None, y: int", "x: Tensor | None, y: int"),
    annotations.numbers: ("scale: Number, count: int", "scale: float, count: int"),
    annotations.sequences: (
        "sizes: list[int] | tuple[int, ...], names: list[str]",
        "sizes: Sequence[int], names: list[str]",
    ),
    annotations.none_defaults: ("seed: int = None, size: int = 1", "seed: int | None = None, size: int = 1"),
}


def mend(api):
    annotations.AnnotationRules().apply(api.modules[EXAMPLE])
    return True


@pytest.mark.parametrize("rule", annotations.PARAMETER_RULES, ids=lambda rule: rule.__name__)
def test_a_parameter_rule(rule, monkeypatch):
    monkeypatch.setattr(annotations, "PARAMETER_RULES", (rule,))
    before, after = (f"def op({parameters}) -> None: ..." for parameters in PARAMETERS[rule])
    assert_rewrites(mend, IMPORTS + before, after, others=OTHERS)


def test_results_that_follow_from_a_name_or_a_decorator():
    assert_rewrites(
        mend,
        before="""
        from contextlib import AbstractContextManager, contextmanager
        class Scope:
            def __len__(self): pass
            @contextmanager
            def entered(self) -> AbstractContextManager[int]: ...
        """,
        after="""
        class Scope:
            def __len__(self) -> int: ...
            @contextmanager
            def entered(self) -> Generator[int, None, None]: ...
        """,
    )
