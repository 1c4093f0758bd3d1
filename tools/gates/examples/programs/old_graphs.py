"""The functions that raise under the default IR, and work on the old graph classes."""

from dataclasses import dataclass, field
from typing import Any

import paddle
from paddle import inference, static
from paddle.incubate import asp
from paddle.incubate.distributed.fleet import utils
from paddle.pir_utils import OldIrGuard


@dataclass
class Dump:
    feeded_vars_names: Any = field(default_factory=lambda: ["rows"])
    feeded_vars_dims: Any = field(default_factory=lambda: [4])
    feeded_vars_types: Any = field(default_factory=lambda: ["float32"])
    feeded_vars_filelist: Any = None
    fetch_vars_names: Any = None


paddle.enable_static()
with OldIrGuard():
    with static.program_guard(static.Program(), static.Program()):
        image, volume = static.data("image", [1, 2, 4, 4]), static.data("volume", [1, 2, 4, 4, 4])
        rows, ids = static.data("rows", [2, 4]), static.data("ids", [2, 1], "int64")
        static.nn.conv2d(image, 2, 1), static.nn.conv2d_transpose(image, 2, filter_size=1)
        static.nn.conv3d(volume, 2, 1), static.nn.conv3d_transpose(volume, 2, filter_size=1)
        static.nn.deform_conv2d(image, image, image[:, :1], 2, 1), static.nn.prelu(image, "all")
        static.nn.batch_norm(image), static.nn.group_norm(image, 1), static.nn.instance_norm(image)
        static.nn.layer_norm(image), static.nn.bilinear_tensor_product(rows, rows, 2), static.nn.nce(rows, ids, 4)
        static.nn.embedding(ids, [4, 2]), static.nn.sparse_embedding(ids, [4, 2])
        static.ctr_metric_bundle(rows[:, :1], ids), static.py_func(abs, rows, rows + 1)
        static.create_global_var([1], 0.0, "float32")

        steps = static.data("steps", [-1, 4], lod_level=1)
        static.nn.row_conv(steps, 1), static.nn.sequence_conv(steps, 2), static.nn.sequence_expand(steps, steps)
        static.nn.sequence_first_step(steps), static.nn.sequence_last_step(steps)
        static.nn.sequence_pool(steps, "sum"), static.nn.sequence_softmax(steps)

    main, startup = static.Program(), static.Program()
    with static.program_guard(main, startup):
        rows = static.data("rows", [2, 4])
        scores = static.nn.fc(rows, 4)
        executor = static.Executor("cpu")
        executor.run(startup)
        static.deserialize_program(static.serialize_program([rows], [scores]))
        static.deserialize_persistables(main, static.serialize_persistables([rows], [scores], executor), executor)
        static.save_inference_model("net", [rows], [scores], executor)
        half, device = inference.PrecisionType.Half, inference.PlaceType.GPU
        inference.convert_to_mixed_precision(
            "net.pdmodel", "net.pdiparams", "a/net.pdmodel", "a/net.pdiparams", half, device
        )
        utils.save_program(main, "model"), utils.load_program("model"), utils.program_type_trans(".", "model", False)
        utils.parse_program(main, "."), utils.check_pruned_program_vars(main, main)
        utils.check_saved_vars_try_dump(".", "net.pdmodel", False, Dump(), Dump(), 2, "net.pdiparams")
        asp.set_excluded_layers(["bias"], main), asp.reset_excluded_layers(main), asp.add_supported_layer("mine")
        asp.decorate(paddle.optimizer.SGD()), asp.prune_model(main, with_mask=False)
