import pytest

from generator.follow import follow

PROJECT = 'version = "3.3.1.4"\ndev = ["paddlepaddle==3.3.1"]\n'
TABLE = "3.3.0 3.3.1\n3.2.2\n"


@pytest.fixture
def files(tmp_path):
    (tmp_path / "table").write_text(TABLE)
    (tmp_path / "project").write_text(PROJECT)
    return tmp_path / "table", tmp_path / "project"


@pytest.mark.parametrize(
    ("paddle", "table", "newest"),
    [
        ("3.10.0", "3.10.0\n3.3.0 3.3.1\n3.2.2\n", "3.10.0"),
        ("3.3.2", "3.3.0 3.3.1 3.3.2\n3.2.2\n", "3.3.2"),
        ("3.2.3", "3.3.0 3.3.1\n3.2.2 3.2.3\n", "3.3.1"),
    ],
)
def test_a_release_joins_its_line_once(files, paddle, table, newest):
    follow(paddle, *files)
    follow(paddle, *files)
    assert [file.read_text() for file in files] == [
        table,
        f'version = "{newest}.5"\ndev = ["paddlepaddle=={newest}"]\n',
    ]


def test_a_preview_is_refused_and_nothing_is_written(files):
    with pytest.raises(ValueError, match="no final release"):
        follow("3.4.0rc1", *files)
    assert [file.read_text() for file in files] == [TABLE, PROJECT]
