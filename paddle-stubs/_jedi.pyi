# Hand-written, and only in the stubs: what Jedi needs to see through the call of a layer.
# Checkers take any name `TYPE_CHECKING` for true. Jedi reads its value, and so enters the block below.
TYPE_CHECKING = False

if not TYPE_CHECKING:
    class Forward:
        """Stands for `__call__`. Jedi cannot follow a ParamSpec, but it does follow a body."""

        def __get__(self, layer, owner):
            return layer.forward
