"""The built target with its arguments: what each step of the check works on."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

import paddle
from paddle_stubs.model import weights
from paddle_stubs.model.places import Sources
from paddle_stubs.model.records import Place
from paddle_stubs.model.samples import Sample
from paddle_stubs.model.specs import Arguments, Spec
from paddle_stubs.model.state import State
from paddle_stubs.model.target import declared, definition, entry, owner
from paddle_stubs.model.trees import mapped


class Model:
    def __init__(self, target: Any, module: ModuleType, arguments: Arguments, sources: Sources, train: bool) -> None:
        self.target, self.arguments, self.specs, self.sources = target, arguments, arguments.specs, sources
        self.train, self.layer = train, owner(target)
        self.paths = {id(layer): path for path, layer in self.layer.named_sublayers()} if self.layer is not None else {}
        reached = State(target, module).layers
        # A function has no sublayers, but may call the layers of its module.
        self._roots = reached if self.layer is None else [self.layer]
        weights.move_from_zero(reached)
        self.set_mode(train)
        self.state = State(target, module)
        self.weights = {id(each): (name, each) for root in self._roots for name, each in root.named_parameters()}
        self.training_inputs: list[Spec] = []  # the export need not use these, since they may be labels
        self._fitted: set[int] = set()

    def set_mode(self, train: bool) -> None:
        for layer in self._roots:
            layer.train() if train else layer.eval()

    def fit_norm(self, layer: Any, x: Any) -> None:
        """Called as each layer is entered, so that the first run already has numbers of a usual size."""
        if id(layer) not in self._fitted and not layer.training:
            self._fitted.add(id(layer))
            if (changed := weights.fit_norm(layer, x)) is not None:
                self.state.adopt(changed)

    def place(self, layer: Any = None) -> Place | None:
        """The `forward` of the layer, or of the target."""
        return definition(entry(self.target if layer is None else layer), self.sources)

    def exported_specs(self) -> list[Spec]:
        """An axis that the target's own `to_static` leaves dynamic is so in any export, whatever size it is run at."""
        specs, own = list(self.specs), declared(self.target)
        for index, (given, its) in enumerate(zip(specs, own.specs if own and not self.arguments.keywords else [])):
            if len(given.shape) == len(its.shape):
                specs[index] = Spec(given.dtype, ["?" if b == "?" else a for a, b in zip(given.shape, its.shape)])
        return specs

    def tensors(self, sample: Sample) -> list[Any]:
        return [paddle.to_tensor(array, spec.dtype) for array, spec in zip(sample.arrays(self.specs), self.specs)]

    def filled(self, tensors: Iterable[Any]) -> Arguments:
        """The arguments, with one of `tensors` in the place of each spec."""
        remaining = iter(tensors)
        return Arguments(*mapped(lambda leaf: next(remaining) if isinstance(leaf, Spec) else leaf, self.arguments))

    def call(self, function: Callable[..., Any], tensors: Iterable[Any]) -> Any:
        positional, keywords = self.filled(tensors)
        return function(*positional, **keywords)
