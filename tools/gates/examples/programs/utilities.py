"""Devices on a build without any, files, registries and the other helpers."""

from pathlib import Path

from PIL import Image

import paddle
from paddle import distribution, nn, profiler, static
from paddle.api_tracer import start_api_tracer
from paddle.utils import cpp_extension

paddle.cuda.device_count(), paddle.cuda.is_initialized(), paddle.cuda.current_device(), paddle.cuda.set_device("cpu")
paddle.cuda.stream(None), paddle.device.is_current_stream_capturing(), paddle.device.cuda.empty_cache()
paddle.set_default_device("cpu"), paddle.io.get_worker_info()
static.set_ipu_shard(paddle.tanh), static.ipu_shard_guard()

with paddle.autocast("cpu", enabled=False):
    paddle.is_autocast_enabled(), paddle.get_autocast_dtype()
paddle.amp.debugging.check_layer_numerics(nn.Linear.forward)
paddle.flops(nn.Linear(2, 2), [1, 2])

Image.new("RGB", (2, 2)).save("black.jpg")
paddle.vision.set_image_backend("pil"), paddle.vision.image_load("black.jpg"), paddle.vision.ops.read_file("black.jpg")
paddle.audio.backends.set_backend("wave_backend")

Path("hubconf.py").write_text('from paddle import nn\ndef answer():\n    "A model."\n    return nn.Tanh()\n')
paddle.hub.list(".", "local"), paddle.hub.help(".", "answer", "local"), paddle.hub.load(".", "answer", "local")

profiler.export_chrome_tracing("traces")
with profiler.Profiler(on_trace_ready=profiler.export_protobuf("traces")):
    paddle.ones([1])
profiler.load_profiler_result(str(next(Path("traces").glob("*.pb"))))

distribution.register_kl(distribution.Normal, distribution.Uniform), paddle.quantization.quanter("Mine")
paddle.utils.deprecated(since="3.0"), paddle.utils.try_import("math")
cpp_extension.get_build_directory(), cpp_extension.CppExtension(["op.cc"]), cpp_extension.CUDAExtension(["op.cu"])
Path("apis.yaml").write_text("apis: []\n")
start_api_tracer("apis.yaml", "traced")
