from toy_paddle import assert_rewrites

from generator.rules import inheritance


def test_an_unannotated_method_has_the_types_of_the_one_it_overrides():
    assert_rewrites(
        inheritance.inherit_method_types,
        before="""
        class Base:
            def step(self, x: Tensor, scale: float) -> Tensor: ...
        class Child(Base):
            def step(self, x, scale=None, extra=None):
                return x
        """,
        after="""
        class Base:
            def step(self, x: Tensor, scale: float) -> Tensor: ...
        class Child(Base):
            def step(self, x: Tensor, scale: float | None = None, extra: Incomplete = None) -> Tensor: ...
        """,
    )


def test_an_attribute_has_the_type_of_the_parameter_that_it_stores():
    assert_rewrites(
        inheritance.type_stored_parameters,
        before="""
        class Pool:
            def __init__(self, size: int, name: str | None, padding: int | str) -> None:
                self.size = size
                self.name = name
                self.padding = padding
        """,
        after="""
        class Pool:
            size: int
            name: str | Any
            padding: Incomplete
            def __init__(self, size: int, name: str | None, padding: int | str) -> None: ...
        """,
    )


def test_assigning_an_inherited_attribute_does_not_declare_it_again():
    assert_rewrites(
        inheritance.drop_inherited_attributes,
        before="""
        class Base:
            rate: float
        class Child(Base):
            def __init__(self) -> None:
                self.rate = compute()
                self.own = compute()
        """,
        after="""
        class Base:
            rate: float
        class Child(Base):
            own: Incomplete
            def __init__(self) -> None: ...
        """,
    )


def test_a_private_method_that_repeats_its_base_goes_and_a_public_one_stays():
    assert_rewrites(
        inheritance.drop_repeated_private_methods,
        before="""
        class Base:
            def _same(self, x: int) -> int: ...
            def _narrowed(self) -> int: ...
            def public(self) -> int: ...
        class Child(Base):
            def _same(self, x: int) -> int: ...
            def _narrowed(self) -> bool: ...
            def public(self) -> int: ...
        """,
        after="""
        class Base:
            def _same(self, x: int) -> int: ...
            def _narrowed(self) -> int: ...
            def public(self) -> int: ...
        class Child(Base):
            def _narrowed(self) -> bool: ...
            def public(self) -> int: ...
        """,
    )
