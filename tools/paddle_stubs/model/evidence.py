"""The record of what a model did. The probes fill it, and the rules only read it. Nothing here needs Paddle."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from paddle_stubs.model.records import Fault, Place, Row
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.signatures import Signature
from paddle_stubs.model.sizes import Axis
from paddle_stubs.model.specs import Spec
from paddle_stubs.model.trace import Op, Trace
from paddle_stubs.model.trees import leaves


class Run(NamedTuple):
    """One eager call of the target."""

    sample: Sample
    rows: list[Row]
    trace: Trace
    result: Any = None  # with NumPy arrays for tensors
    fault: Fault | None = None
    reach: tuple[int, ...] = ()  # how far a failed run came

    @property
    def floats(self) -> list[Any]:
        return [leaf for leaf in leaves(self.result) if isinstance(leaf, np.ndarray) and leaf.dtype.kind == "f"]

    @property
    def has_nan(self) -> bool:
        return any(np.isnan(leaf).any() for leaf in self.floats)

    @property
    def ranks(self) -> list[int]:
        return [leaf.ndim for leaf in leaves(self.result) if isinstance(leaf, np.ndarray)]


class Swaps(NamedTuple):
    """Runs that differ from `base` in one sample of the batch."""

    axis: Axis
    base: Run
    resized: Run  # with another number of samples, to show which axes of a tensor are the batch
    swapped: dict[int, Run]  # by the number of the sample that was replaced

    def leaks(self) -> list[int]:
        """The numbers of the results in which one sample's part changes with another sample."""
        runs = (self.base, self.resized, *self.swapped.values())
        results = [leaves(run.result) for run in runs]
        if len(set(map(len, results))) > 1:
            return []
        return [number for number, versions in enumerate(zip(*results)) if self._leaks(*versions)]

    def ignores_samples(self) -> bool:
        """Whether the results change with one sample, and not at all with another."""
        pairs = [zip(self.base.floats, run.floats) for run in self.swapped.values()]
        same = [all(np.array_equal(one, two) for one, two in each) for each in pairs]
        return any(same) and not all(same)

    def has_batch_axis(self) -> bool:
        """Whether any result has a part for each sample."""
        pairs = zip(leaves(self.base.result), leaves(self.resized.result))
        return any(len(self.batch_axes(np.shape(one), np.shape(two))) == 1 for one, two in pairs)

    def batch_axes(self, shape: tuple[int, ...], resized: tuple[int, ...]) -> list[int]:
        sizes = self.axis.size(self.base.sample.shapes), self.axis.size(self.resized.sample.shapes)
        return [axis for axis, pair in enumerate(zip(shape, resized)) if pair == sizes and len(shape) == len(resized)]

    def _leaks(self, base: Any, resized: Any, *swapped: Any) -> bool:
        if not all(isinstance(each, np.ndarray) for each in (base, resized, *swapped)):
            return False
        axes = self.batch_axes(base.shape, resized.shape)
        if len(axes) != 1:
            return False
        for index, other in zip(self.swapped, swapped):
            if other.shape == base.shape:
                own = np.broadcast_to(np.indices(base.shape, sparse=True)[axes[0]] == index, base.shape)
                if moved(base, other, own)[~own].any():
                    return True
        return False


def moved(before: Any, after: Any, own: Any = None) -> Any:
    """Which elements changed by more than rounding. `own` marks those that were bound to change."""
    if before.dtype.kind not in "fc":
        return before != after
    with np.errstate(all="ignore"):
        change = np.nan_to_num(np.abs(after - before), nan=0, posinf=0)
    sizes = np.abs(before[np.isfinite(before)])
    scale = float(sizes.mean(dtype="float64")) if sizes.size else 0.0
    if own is None:
        return change > 1e-5 * scale
    # An untrained model may hardly react to its input. Then a change counts if it is near that of the sample itself.
    return change > max(min(1e-3 * scale, 1e-2 * float(change[own].max(initial=0))), 1e-5 * scale)


@dataclass
class Training:
    """A forward and a backward pass in training mode."""

    run: Run  # which has a fault if the forward pass failed
    lacks_arguments: bool = False  # the target takes more than it was given, which may be labels
    fault: Fault | None = None  # of the backward pass
    gradients: dict[str, float | None] = field(default_factory=dict)  # the size of each trainable weight's
    detours: list[Op] = field(default_factory=list)  # reads of values that come back into a float result

    @property
    def is_finite(self) -> bool:
        return all(size is None or math.isfinite(size) for size in self.gradients.values())


@dataclass
class Evidence:
    specs: list[Spec]
    place: Place | None  # of the target's `forward`
    has_eval_mode: bool  # the target belongs to a layer, and that ran in eval mode
    is_whole_layer: bool
    signature: Signature | None
    arguments: dict[str, Any]  # the specs, by the name of their parameter
    axes: list[Axis] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)  # that worked, one after another from the model's first state
    untied: Run | None = None  # the failure with batch and length apart, if the model runs only with them equal
    ones: dict[Axis, Run] = field(default_factory=dict)  # with one dynamic axis at size 1
    swaps: Swaps | None = None  # a close look, if there is a leak
    nans: list[Run] = field(default_factory=list)  # a close look with each kind of values, if all gave NaN
    training: Training | None = None

    @property
    def has_result(self) -> bool:
        return any(leaf is not None for run in self.runs for leaf in leaves(run.result))

    @property
    def training_inputs(self) -> list[Spec]:
        """The inputs that the results depend on in training mode."""
        trace = self.training.run.trace if self.training else Trace()
        used = {node for op in trace.behind(trace.results) for node in op.inputs}
        return [spec for spec, node in zip(self.specs, trace.inputs) if node in used]

    @property
    def usual_runs(self) -> list[Run]:
        """Those without an axis of size 1, where any shape broadcasts and windows round in their own way."""
        ones = {run.sample.shapes for run in self.ones.values()} - {self.runs[0].sample.shapes}
        return [run for run in self.runs if run.sample.shapes not in ones]

    @property
    def traces(self) -> list[Trace]:
        """Of the usual runs, and of the one in training mode."""
        training = [self.training.run] if self.training and not self.training.run.fault else []
        return [run.trace for run in (*self.usual_runs, *training)]
