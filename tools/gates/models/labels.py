"""What a model really does, found with plain Paddle and none of the command's code."""

from __future__ import annotations

import importlib
import runpy
import sys
import traceback
from pathlib import Path
from types import FrameType
from typing import Any

from gates.models.subjects import Subject


def run(subject: Subject, file: str | None = None) -> tuple[Any, Any, Any]:
    """The model, as published or as `file` has it, with a batch and its result."""
    import paddle

    paddle.seed(0)
    model = eval(subject.expression, runpy.run_path(file) if file else vars(importlib.import_module(subject.module)))
    model.eval()
    batch = paddle.rand([2, *subject.shape])
    return model, batch, model(batch)


def executed_lines(subject: Subject, file: str) -> set[int]:
    lines: set[int] = set()

    def trace(frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != file:
            return None
        lines.add(frame.f_lineno)
        return trace

    sys.settrace(trace)
    run(subject)
    sys.settrace(None)
    return lines


def failing_line(subject: Subject, file: str) -> tuple[str, int] | None:
    """The innermost line of a model's code at which an eager run raises."""
    try:
        run(subject, file)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        last = [frame for frame in frames if frame.filename == file or _is_of_models(frame.filename)][-1]
        return last.filename, last.lineno or 0
    return None


def _is_of_models(file: str) -> bool:
    return not {"paddleseg", "paddleclas"}.isdisjoint(Path(file).parts)


def shows(subject: Subject, kind: str, file: str) -> bool:
    """Whether the model in `file` runs, and has the planted fault of this kind."""
    import paddle

    def flat(result: Any, sample: Any = ...) -> bytes:
        return b"".join(each.numpy()[sample].tobytes() for each in paddle.utils.flatten(result))

    def learning(model: Any) -> int:
        model.train()
        results = [each for each in paddle.utils.flatten(model(batch)) if not each.stop_gradient]
        if results:
            paddle.add_n([(each * paddle.rand(each.shape)).sum() for each in results]).backward()
        return sum(each.grad is not None and bool((each.grad != 0).any()) for each in model.parameters())

    try:
        model, batch, result = run(subject, file)
        if kind == "samples-mix":
            other = model(paddle.concat([paddle.randn(batch[:1].shape), batch[1:]]))
            return flat(result, 1) != flat(other, 1)
        if kind == "eval-dropout":
            return flat(result) != flat(model(batch))
        return kind != "gradient-cut" or learning(model) < learning(run(subject)[0])
    except Exception:
        return False


def exports(subject: Subject) -> bool:
    """Whether it runs, and gives the same after `paddle.jit.save` and `load`."""
    import numpy as np

    import paddle

    try:
        model, batch, result = run(subject)
        paddle.jit.save(model, "plain/model", input_spec=[paddle.static.InputSpec([None, *subject.shape])])
        loaded = paddle.jit.load("plain/model")(batch)
        pairs = zip(paddle.utils.flatten(result), paddle.utils.flatten(loaded), strict=True)
        return all(np.allclose(ours.numpy(), theirs.numpy(), rtol=1e-3, atol=1e-5) for ours, theirs in pairs)
    except Exception:
        return False
