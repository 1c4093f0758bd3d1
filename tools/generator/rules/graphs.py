"""The static graph has two IRs. Paddle's annotations name the old one's classes, but the new one is the default."""

from __future__ import annotations

from dataclasses import replace

from generator.api import Api
from generator.expressions import Name, Type, rewrite, union
from generator.model import Class, Function, change_types

_OLD_IR = "paddle.base.framework"
_OLD_PROGRAM = Name(_OLD_IR, "Program")
_PROGRAM = Name("paddle.base.libpaddle.pir", "Program")
_OLD_OPERATOR = Name(_OLD_IR, "Operator")
_OPERATION = Name("paddle.base.libpaddle.pir", "Operation")
_VARIABLE = Name(_OLD_IR, "Variable")


def is_new_by_default(api: Api) -> bool:
    """Paddle 2.6 has the old IR there."""
    return api.names.locate("paddle.static", "Program") == _PROGRAM


def take_new_programs(api: Api) -> int:
    """`Program` means `paddle.static.Program`. A parameter takes the old class as well."""
    changed = 0
    if not is_new_by_default(api):
        return changed

    def to(new: Type, type_: Type) -> Type:
        nonlocal changed
        mended = rewrite(type_, lambda part: new if part == _OLD_PROGRAM else part)
        changed += mended != type_
        return mended

    either = union(_PROGRAM, _OLD_PROGRAM)
    for name, _, declaration in api.declarations():
        if name.module == _OLD_IR or isinstance(declaration, Class):
            continue
        if isinstance(declaration, Function):
            declaration.signatures = [
                replace(
                    signature.map(lambda p: replace(p, type=p.type and to(either, p.type))),
                    result=signature.result and to(_PROGRAM, signature.result),
                )
                for signature in declaration.signatures
            ]
        else:
            change_types(declaration, lambda type_: to(_PROGRAM, type_))
    return changed


def give_new_operations(api: Api) -> int:
    """The ops that `minimize` and its kind append to a program are the new IR's."""
    changed = 0
    for name, function in api.functions() if is_new_by_default(api) else ():
        if name.module != _OLD_IR:
            mended = [
                replace(s, result=s.result and rewrite(s.result, lambda t: _OPERATION if t == _OLD_OPERATOR else t))
                for s in function.signatures
            ]
            changed += mended != function.signatures
            function.signatures = mended
    return changed


def inherit_tensor_methods(api: Api) -> int:
    """Paddle attaches the same ops to `Variable` as to Tensor, from which it derives in the stubs."""
    variable = api.find(_VARIABLE)
    assert isinstance(variable, Class)
    runtime = api.names.runtime.namespace(_OLD_IR)["Variable"]
    tensor = api.names.runtime.namespace("paddle")["Tensor"]
    attached = [
        name
        for name, value in vars(runtime).items()
        if getattr(getattr(value, "fget", value), "__module__", _OLD_IR) != _OLD_IR
        and name in variable.members
        and name in vars(tensor)
    ]
    for name in attached:
        del variable.members[name]
    return len(attached)
