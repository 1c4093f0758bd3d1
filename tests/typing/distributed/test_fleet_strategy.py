"""The properties and configs of `DistributedStrategy`."""

from typing import assert_type

import pytest
from typing_support import check

from paddle.distributed import fleet


def test_strategy_properties_are_writable() -> None:
    from paddle.distributed import fleet

    strategy = fleet.DistributedStrategy()
    check(assert_type(strategy.recompute, bool), bool)
    strategy.recompute = True
    strategy.recompute_configs = {"checkpoints": ["block0"]}
    strategy.amp = True
    strategy.hybrid_configs = {"dp_degree": 1}


def test_configs_take_some_keys_and_give_all() -> None:
    strategy = fleet.DistributedStrategy()
    strategy.amp = True
    strategy.amp_configs = {"init_loss_scaling": 1024, "custom_white_list": ("matmul",)}
    strategy.pipeline_configs = {"accumulate_steps": 4, "micro_batch_size": 2}
    strategy.a_sync_configs = {"k_steps": 8}
    strategy.trainer_desc_configs = {"dump_fields": ["loss"]}
    strategy.fs_client_param = {"user": "me"}
    strategy.fleet_desc_configs = {"embedding": {"sparse_embedx_dim": 16}, "use_cvm": False}
    check(assert_type(strategy.amp_configs["custom_white_list"], list[str]), list[str])
    check(assert_type(strategy.amp_configs["use_pure_bf16"], bool), bool)
    check(assert_type(strategy.pipeline_configs["schedule_mode"], str), str)
    check(assert_type(strategy.fs_client_param.user, str), str)


def test_configs_can_be_read_changed_and_written_back() -> None:
    strategy = fleet.DistributedStrategy()
    configs = strategy.sharding_configs
    configs["stage"] = 2
    strategy.sharding_configs = configs
    assert check(assert_type(strategy.sharding_configs["stage"], int), int) == 2


def test_hybrid_configs_take_nested_dicts_and_give_messages() -> None:
    strategy = fleet.DistributedStrategy()
    strategy.hybrid_configs = {
        "mp_degree": 2,
        "order": ["dp", "pp", "sharding", "sep", "mp"],
        "mp_configs": {"sync_grad": True, "sync_param_name": ["embedding"]},
        "pp_configs": {"delay_scale_loss": True},
    }
    strategy.hybrid_configs["sharding_configs"].split_param = True
    check(assert_type(strategy.hybrid_configs["mp_degree"], int), int)
    check(assert_type(strategy.hybrid_configs["pp_configs"].delay_scale_loss, bool), bool)
    check(assert_type(strategy.hybrid_configs["dp_configs"].nccl_config.nchannels, int), int)


def test_strategy_slips() -> None:
    strategy = fleet.DistributedStrategy()
    with pytest.raises(TypeError):
        strategy.recompte = True  # error
    with pytest.raises(AssertionError):
        strategy.amp_configs = {"init_loss_scale": 1024}  # error
    with pytest.raises(TypeError):
        strategy.hybrid_configs = {"dp_degree": "2"}  # error
    with pytest.raises(AttributeError):
        strategy.hybrid_configs = {"sharding_configs": {"split_param": True}}  # error
