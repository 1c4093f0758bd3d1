import pytest

from gates.examples import examples, offline
from gates.examples.api import Api

DOCSTRING = """
    Examples:
        .. code-block:: python
            :name: first

            >>> import paddle
            >>> for n in (1,
            ...           2):
            ...     print(n)  # type: ignore[misc]
            1
            ... and so on

        .. code-block:: pycon

            >>> paddle.ones([1]); 2  # pyright: ignore
"""


def test_blocks_become_programs_without_output_or_comments():
    first, second = examples.extract([Api(("paddle.f",), True, DOCSTRING)])
    assert first.source == "import paddle\nfor n in (1, 2):\n    print(n)\n"
    assert second.source == "import paddle\npaddle.ones([1])\n2\n"
    assert (str(first), str(second)) == ("paddle.f", "paddle.f (example 2)")


def test_a_shared_example_is_kept_once_under_every_name():
    found = examples.extract([Api(("paddle.f",), True, ">>> 1"), Api(("paddle.Tensor.f",), False, ">>> 1")])
    assert [example.names for example in found] == [("paddle.f", "paddle.Tensor.f")]


def test_a_syntax_error_is_kept_with_its_line(example):
    broken = example("x = 1", "return x")
    assert (broken.source, broken.syntax_error) == ("", "'return' outside function: return x")
    assert offline.offline([broken]) == []


def test_select_takes_apis_and_whole_modules(example):
    found = [example("1", api=name) for name in ("paddle.sin", "paddle.sinh", "paddle.nn.ReLU")]
    assert [e.api for e in examples.select(found, ["paddle.sin", "paddle.nn"])] == ["paddle.sin", "paddle.nn.ReLU"]
    with pytest.raises(examples.UnknownApiError, match=r"paddle\.si$"):
        examples.select(found, ["paddle.sin", "paddle.si"])


@pytest.mark.parametrize(
    "line",
    [
        "1  # doctest: +REQUIRES(env:GPU)",
        "import paddle.distributed as dist",
        "from paddle.vision.datasets import MNIST",
        "from paddle.text import Imdb",
        "paddle.hub.list('a/b')",
        "paddle.vision.models.resnet18(pretrained=True)",
        "paddle.utils.run_check()",
    ],
)
def test_downloads_jobs_and_other_devices_are_not_run(example, line):
    assert offline.offline([example(line)]) == []


@pytest.mark.parametrize("line", ["paddle.vision.models.resnet18(pretrained=False)", "paddle.text.viterbi_decode"])
def test_their_offline_neighbours_are_run(example, line):
    assert offline.offline([example(line)]) == [example(line)]
