"""The members of Layer. `list` shows what an iterator gives."""

import paddle
from paddle import nn

net = nn.Layer()
net.add_module("first", nn.Linear(2, 2)), net.register_module("second", nn.Linear(2, 2))
net.set_sublayer("first", nn.Linear(2, 2)), net.set_submodule("second", nn.Linear(2, 2))
net.add_parameter("gain", net.create_parameter([2])), net.register_parameter("shift", net.create_parameter([2]))
net.register_buffer("steps", paddle.zeros([1]))
net.get_buffer("steps"), net.get_parameter("gain"), net.get_sublayer("first"), net.get_submodule("first")
net.full_name(), net.extra_repr(), net.create_tensor(), net.create_variable()

list(net.children()), list(net.named_children()), list(net.modules()), list(net.named_modules())
list(net.named_sublayers()), list(net.named_parameters()), list(net.named_buffers()), list(net.full())

state = net.state_dict()
net.load_dict(state), net.load_state_dict(state), net.set_dict(state), net.sharded_state_dict()
net.register_state_dict_hook(lambda state: state).remove()
net.register_forward_hook(lambda layer, inputs, output: None).remove()

net.requires_grad_(), net.zero_grad(), net.cpu(), net.double(), net.half(), net.type("float32")
nn.Tanh().forward(paddle.ones([1]))
