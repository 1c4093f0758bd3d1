from toy_paddle import assert_rewrites

from generator.rules import collectives


def test_a_collective_always_gives_a_task():
    assert_rewrites(
        collectives.give_tasks,
        module="paddle.distributed.communication.reduce",
        others={"paddle.base.core": "class task: ..."},
        before="""
        from paddle.base.core import task
        def reduce(x: Tensor) -> task | None: ...
        def _in_a_graph(x: Tensor) -> task | None: ...
        """,
        after="""
        def reduce(x: Tensor) -> task: ...
        def _in_a_graph(x: Tensor) -> task | None: ...
        """,
    )


def test_the_getters_of_the_expert_group_move_to_its_base():
    assert_rewrites(
        collectives.declare_expert_groups,
        module="paddle.distributed.fleet.base.topology",
        before="""
        class HybridCommunicateGroup: ...
        class EPHybridCommunicateGroup(HybridCommunicateGroup):
            def get_expert_rank(self) -> int: ...
            def build(self) -> int: ...
        """,
        after="""
        class HybridCommunicateGroup:
            def get_expert_rank(self) -> int: ...
        class EPHybridCommunicateGroup(HybridCommunicateGroup):
            def build(self) -> int: ...
        """,
    )
