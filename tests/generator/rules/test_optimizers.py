from toy_paddle import assert_rewrites

from generator.rules import optimizers


def test_every_optimizer_takes_parameters_in_the_same_forms():
    assert_rewrites(
        optimizers.take_any_parameters,
        others={"paddle.optimizer.optimizer": "class Optimizer: ..."},
        before="""
        from paddle.optimizer.optimizer import Optimizer
        class Adam(Optimizer):
            def __init__(self, parameters: list[Tensor] | None = None) -> None: ...
        class Average:
            def __init__(self, parameters: list[Tensor]) -> None: ...
        """,
        after="""
        class Adam(Optimizer):
            def __init__(self, parameters: _Parameters | None = None) -> None: ...
        class Average:
            def __init__(self, parameters: list[Tensor]) -> None: ...
        """,
    )
