from toy_paddle import assert_rewrites

from generator.rules import auto_parallel_configs

CONSTANTS = """
class _AMPConfig:
    enable: bool
    level: str
"""


def test_a_config_has_an_attribute_for_each_key_of_its_dict():
    assert_rewrites(
        auto_parallel_configs.declare_config_fields,
        module="paddle.distributed.auto_parallel.strategy",
        others={"paddle.distributed.auto_parallel.constants": CONSTANTS},
        before="""
        class BaseConfig: ...
        class AMPConfig(BaseConfig):
            level: Literal["o1", "o2"]
        """,
        after="""
        class BaseConfig: ...
        class AMPConfig(BaseConfig):
            level: Literal["o1", "o2"]
            enable: bool
        """,
    )
