"""Models whose inputs come from jaxtyping's annotations."""

# ruff: noqa: F722, F821, RUF012  # it reads shapes as Python; INPUTS is read by the tests

from typing import TYPE_CHECKING

from jaxtyping import Float, Int

import paddle.nn.functional as F
from paddle import Tensor, nn

if TYPE_CHECKING:
    import jaxtyping as absent


class Annotated(nn.Layer):
    INPUTS = []

    def __init__(self):
        super().__init__()
        self.width = 6
        self.stem, self.head = nn.Conv2D(3, 6, 2, stride=2), nn.Linear(6, 10)


class fine_classifier(Annotated):
    def forward(self, x: Float[Tensor, "batch 3 h w"], gain: float = 2.0) -> Float[Tensor, "batch 10"]:
        return self.head(self.stem(x).mean([2, 3])) * gain


class fine_channels_are_those_of_the_weights(Annotated):
    def forward(
        self, x: Float[Tensor, "batch channels h w"]
    ) -> tuple[Float[Tensor, "batch {self.width} h//2 w//2"], Int[Tensor, "batch ..."]]:
        return self.stem(x), self.stem(x).argmax(1)


class fine_annotations_are_only_for_the_checker(Annotated):
    def forward(self, x: "absent.Float[Tensor, '*batch features']") -> "absent.Float32[Tensor, '*batch classes']":
        return self.head(x)


class breaks_result_has_more_classes(Annotated):
    def forward(self, x: Float[Tensor, "batch 6"]) -> Float[Tensor, "batch 8"]:  # declared-result: float32[2,10]
        return self.head(x)


class breaks_result_has_its_axes_swapped(Annotated):
    INPUTS = ["float32[?,?,6]"]

    def forward(self, x: Float[Tensor, "b t 6"]) -> Float[Tensor, "t b 10"]:  # declared-result: "t b 10"
        return self.head(x)


class breaks_result_is_a_label(Annotated):
    def forward(self, x: Float[Tensor, "batch 6"]) -> Float[Tensor, "batch"]:  # declared-result: is int64[2]
        return self.head(x).argmax(1)


class breaks_item_of_a_dict_has_another_width(Annotated):
    def forward(self, x: Float[Tensor, "b 6"]) -> dict[str, Float[Tensor, "b 6"]]:  # declared-result: float32[2,10]
        return {"features": x * 2, "scores": self.head(x)}


class breaks_annotated_batch_mixes(Annotated):
    def forward(self, x: Float[Tensor, "batch length features"]):
        return F.softmax(self.head(x), axis=0)  # samples-mix: `softmax`


class breaks_behind_a_named_width(Annotated):
    def forward(self, x: Float[Tensor, "batch features"]):
        scores = self.head(x)
        return self.head(scores)  # shape: takes 6 features, and gets float32[?,10]
