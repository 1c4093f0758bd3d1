from gates.projects.projects import charged

SOURCE = """\
import paddle
from paddle import fluid

paddle.ones([1]).reshpe([1])
count: int = "wrong with or without Paddle's types"
paddle.ones([1]).reshape([1])
"""


def test_only_errors_that_the_types_cause_are_charged(tmp_path):
    package = tmp_path / "project"
    package.mkdir()
    (package / "model.py").write_text(SOURCE)
    assert [(error.file, error.line) for error in charged(package, "ty")] == [
        ("project/model.py", 2),
        ("project/model.py", 4),
    ]
    assert (package / "model.py").read_text() == SOURCE
