from collections.abc import Sequence

from generator.inputs.markers import amend
from paddle import Tensor
from paddle._typing import ShapeLike

class add:
    @amend
    def forward(x: Tensor, y: Tensor) -> Tensor: ...

class subtract:
    @amend
    def forward(x: Tensor, y: Tensor) -> Tensor: ...

class multiply:
    @amend
    def forward(x: Tensor, y: Tensor) -> Tensor: ...

class divide:
    @amend
    def forward(x: Tensor, y: Tensor) -> Tensor: ...

class matmul:
    @amend
    def forward(x: Tensor, y: Tensor) -> Tensor: ...

class reshape:
    @amend
    def forward(x: Tensor, shape: ShapeLike) -> Tensor: ...

class transpose:
    @amend
    def forward(x: Tensor, perm: Sequence[int]) -> Tensor: ...

class concat:
    @amend
    def forward(x: Sequence[Tensor], axis: int | Tensor) -> Tensor: ...

class flatten:
    @amend
    def forward(x: Tensor, start_axis: int, stop_axis: int) -> Tensor: ...
