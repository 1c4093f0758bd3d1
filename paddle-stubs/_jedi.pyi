# Hand-written, and only in the stubs. Checkers take any name `TYPE_CHECKING` for true, and Jedi reads its value.
TYPE_CHECKING = False
