"""The dicts and messages declared for `DistributedStrategy` have exactly the fields of Paddle's protobuf messages."""

import ast

import pytest

from harness.environments import INSTALLED_STUBS
from paddle.distributed import fleet
from paddle.distributed.fleet.proto import distributed_strategy_pb2

BASE = INSTALLED_STUBS / "distributed" / "fleet" / "base"
MESSAGES = distributed_strategy_pb2.DESCRIPTOR.message_types_by_name
# Keys that the setters take out before they fill the message.
EXTRA_KEYS = {"HybridConfig": {"order", "mp_configs", "pp_configs"}, "MpConfig": {"sync_param_name"}}


def classes(file):
    return {node.name: node for node in ast.parse((BASE / file).read_text()).body if isinstance(node, ast.ClassDef)}


DECLARED = classes("_configs.pyi") | classes("_messages.pyi")
del DECLARED["SparseTableConfig"]  # its keys are translated one by one, and are those of no message


def message_of(name):
    stem = name.removesuffix("Config").removesuffix("Values").removesuffix("Message")
    return next(MESSAGES[stem + suffix] for suffix in ("Config", "Parameter", "") if stem + suffix in MESSAGES)


def item_type(annotation):
    return ast.unparse(annotation).removesuffix(" | None").removesuffix("]").rpartition("[")[2]


def scalar_type(field):
    scalars = {field.CPPTYPE_BOOL: "bool", field.CPPTYPE_STRING: "str", field.CPPTYPE_FLOAT: "float"}
    return (scalars | {field.CPPTYPE_DOUBLE: "float"}).get(field.cpp_type, "int")


@pytest.mark.parametrize("name", DECLARED)
def test_fields_are_those_of_the_message(name):
    declared = {field.target.id: field.annotation for field in DECLARED[name].body}
    fields = message_of(name).fields
    if name.endswith("Config"):  # a nested message cannot be assigned
        fields = [field for field in fields if field.is_repeated or not field.message_type]
    assert set(declared) - EXTRA_KEYS.get(name, set()) == {field.name for field in fields}
    for field in fields:
        annotation = declared[field.name]
        assert ("[" in ast.unparse(annotation)) == field.is_repeated, field.name
        if field.message_type:
            assert message_of(item_type(annotation).removeprefix("_messages.")) is field.message_type
        else:
            assert item_type(annotation) == scalar_type(field), field.name


def test_every_property_can_be_set():
    members = classes("distributed_strategy.pyi")["DistributedStrategy"].body
    decorators = {ast.unparse(decorator) for member in members for decorator in getattr(member, "decorator_list", [])}
    properties = {name for name, value in vars(fleet.DistributedStrategy).items() if isinstance(value, property)}
    assert properties
    assert {f"{name}.setter" for name in properties if not name.startswith("_")} <= decorators
