"""A layer declares the attributes that its instances have, and no others: the strict profile goes by them alone."""

from __future__ import annotations

import ast
from itertools import product

from generator.api import Api
from generator.expressions import ANY, LAYER, TENSOR, Name, Type, union
from generator.model import Class, Variable

_DEEPEST_RNN = 8  # there is no limit at run time
_DENSE_NET, _MOBILE_NET = "paddle.vision.models.densenet", "paddle.vision.models.mobilenetv1"

# What constructors register under names that they compute.
_REGISTERED: dict[Name, dict[str, Type]] = {
    Name("paddle.nn.layer.rnn", "RNNBase"): {
        f"{kind}_l{depth}{way}": TENSOR
        for depth, way in product(range(_DEEPEST_RNN), ("", "_reverse"))
        for kind in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    },
    Name(_DENSE_NET, "DenseNet"): {
        **{f"db_conv_{stage}": union(Name(_DENSE_NET, "DenseBlock"), ANY) for stage in (2, 3, 4, 5)},
        **{f"tr_conv{stage}_blk": union(Name(_DENSE_NET, "TransitionLayer"), ANY) for stage in (2, 3, 4)},
    },
    Name(_MOBILE_NET, "MobileNetV1"): dict.fromkeys(
        [*(f"conv{stage}_{i + 1}" for stage, count in {2: 2, 3: 2, 4: 2, 5: 6}.items() for i in range(count)), "conv6"],
        union(Name(_MOBILE_NET, "DepthwiseSeparable"), ANY),
    ),
}


def declare_registered_attributes(api: Api) -> int:
    for name, attributes in _REGISTERED.items():
        if isinstance(cls := api.find(name), Class):
            cls.members |= {attribute: Variable(attribute, type_) for attribute, type_ in attributes.items()}
        else:
            api.stale.append(f"{__name__}: Paddle has no class {name}")
    return len(_REGISTERED)


def drop_absent_attributes(api: Api) -> int:
    """Some layers annotate an attribute that nothing assigns."""
    bases = {name: dict(api.ancestors(cls)) for name, cls in api.classes()}
    changed = 0
    for name, cls in (found for found in api.classes() if LAYER in bases[found[0]]):
        relatives = [name, *bases[name], *(subclass for subclass in bases if name in bases[subclass])]
        runtime = api.names.runtime.namespace(name.module).get(name.path)
        for member in list(cls.members.values()):
            is_bare = isinstance(member, Variable) and not member.is_assigned_only and not hasattr(runtime, member.name)
            if is_bare and not any(_mentions(api, relative, member.name) for relative in relatives):
                del cls.members[member.name]
                changed += 1
    return changed


def _mentions(api: Api, cls: Name, attribute: str) -> bool:
    """Whether a class assigns the attribute, or has its name as a string with which to register it."""
    source = api.names.source(cls.module)
    definitions = source.bindings.get(cls.path.partition(".")[0], []) if source else []
    for node in (node for found in definitions if isinstance(found, ast.ClassDef) for node in ast.walk(found)):
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) if name == attribute:
                return True
            case ast.Call(ast.Attribute(), [ast.Constant(value), *_]) if value == attribute:
                return True
    return False
