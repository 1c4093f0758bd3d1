from toy_paddle import assert_rewrites

from generator.rules import callable_modules


def test_a_module_that_can_be_called_becomes_a_class_with_its_names(monkeypatch):
    monkeypatch.setitem(callable_modules._SUMMARIES, "tensor", "Make one.")
    assert_rewrites(
        callable_modules.declare_callable_modules,
        module="paddle.tensor",
        before="""
        import sys, types
        def ones(size: int) -> Tensor: ...
        sys.modules[__name__].__class__ = type("Called", (types.ModuleType,), {"__call__": print})
        """,
        others={"paddle.tensor.creation": "def tensor(data: int) -> Tensor: ..."},
        shown=callable_modules.MODULE,
        after='''
        class tensor:
            """`tensor(data)`

            Make one."""
            def __new__(cls, data: int) -> Tensor:
                """Make one."""
            ones = Unbound(_tensor.ones)
            tensor = _tensor.tensor
        ''',
    )
