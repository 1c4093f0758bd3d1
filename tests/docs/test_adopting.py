"""The recipe of docs/adopting.md turns bare `forward` methods into annotated ones that import, run and are checked."""

from harness import checkers

MODEL = """\
import paddle
from paddle import nn


class Block(nn.Layer):
    def __init__(self, width):
        super().__init__()
        self.dense = nn.Linear(width, width)

    def forward(self, x, mask=None):
        return self.dense(x) if mask is None else self.dense(x) * mask


class Tied(nn.Layer):
    def forward(self, x, weight, activation):
        if x.ndim > 2:
            x.reshpe([-1])
        return activation(x), [weight]
"""
TRAINING = """\
import paddle
from models.block import Block, Tied

x, block = paddle.ones([2, 4]), Block(4)
Tied()(block(block(x), x), block.dense.weight, paddle.nn.ReLU())
"""


def test_monkeytype_writes_annotations_that_work(tmp_path, blocks, shell):
    model = tmp_path / "models" / "block.py"
    model.parent.mkdir()
    model.with_name("__init__.py").touch()
    model.write_text(MODEL)
    (tmp_path / "train.py").write_text(TRAINING)
    assert checkers.errors("ty", tmp_path) == []

    (tmp_path / "monkeytype_config.py").write_text(*blocks("adopting.md", "python"))
    (recipe,) = [block for block in blocks("adopting.md", "sh") if "monkeytype" in block]
    shell(recipe)
    annotated = model.read_text()
    before, after = (line[1:] for line in blocks("adopting.md", "diff")[0].splitlines())
    assert before in MODEL and after in annotated
    assert "weight: paddle.Tensor, activation: Any) -> Tuple[paddle.Tensor, List[paddle.Tensor]]:" in annotated
    assert "def __init__(self, width):" in annotated

    shell("python train.py")
    (error,) = checkers.errors("ty", tmp_path, paths=["models", "train.py"])
    assert "reshpe" in error.message
