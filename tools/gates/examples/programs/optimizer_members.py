"""The members of the optimizers, and what wraps or saves one."""

import paddle
from paddle import nn

net = nn.Linear(2, 2)
adamw = paddle.optimizer.AdamW(parameters=net.parameters())
net(paddle.ones([1, 2])).sum().backward()
adamw.append_regularization_ops([(net.weight, paddle.ones([2, 2]))])
adamw.step(), adamw.zero_grad(), adamw.get_opti_var_name_list()
adamw.load_state_dict(adamw.state_dict()), adamw.sharded_state_dict(net.sharded_state_dict())

adamw.fused_buffer_version, adamw.fused_states_buffer, adamw.fused_states_buffer_ipc_meta
adamw.fused_states_accumulators_meta, adamw.fused_states_master_weights_meta
adamw.need_refuse(), adamw.reset_need_refuse(), adamw.use_fusion_storage(), adamw.set_merged_model_params({})

paddle.amp.decorate(net, adamw)
paddle.async_save(net.state_dict(), "net.pdparams"), paddle.clear_async_save_task_queue()
