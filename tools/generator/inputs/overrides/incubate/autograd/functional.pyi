class Jacobian:
    @property
    def shape(self) -> tuple[int, ...]: ...

class Hessian:
    @property
    def shape(self) -> tuple[int, ...]: ...
