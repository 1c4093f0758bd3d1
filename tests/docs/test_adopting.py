"""The recipes of docs/adopting.md, run as they are written."""

import pytest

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


OLD_CODE = """\
import paddle


def old(x: paddle.Tensor) -> None:
    x.reshpe([1])
    x.flaten()
"""
NEW_CODE = """

def new(x: paddle.Tensor) -> None:
    x.flaten()
"""


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_a_baseline_hides_old_errors_and_no_new_one(checker, tmp_path, blocks, shell):
    (settings,) = [block for block in blocks("adopting.md", "toml") if f"{checker}]" in block]
    (recipe,) = [block for block in blocks("adopting.md", "sh") if block.split()[0].endswith(checker)]
    record, check = recipe.splitlines()
    (tmp_path / "pyproject.toml").write_text(settings)
    model = tmp_path / "model.py"
    model.write_text(OLD_CODE)
    shell("paddle-stubs profile gradual")
    shell(record, status=int(checker in ("pyright", "pyrefly")))
    assert "model.py" in (tmp_path / record.split()[-1]).read_text()

    model.write_text(f"\n\n{OLD_CODE}")
    shell(check)
    model.write_text(OLD_CODE + NEW_CODE)  # the same message in the same column, which is the hardest to tell apart
    output = shell(check, status=1)
    assert "flaten" in output and "reshpe" not in output
