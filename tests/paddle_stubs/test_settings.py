"""The settings that check-static and check-model share."""

import pytest

from paddle_stubs.codes import CODES
from paddle_stubs.errors import CommandError
from paddle_stubs.settings import Settings
from paddle_stubs.static.rules import rule_classes

STATIC, MODEL = (set(codes) for codes in CODES.values())


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "pyproject.toml"


def test_codes_are_those_of_the_rules_and_none_is_shared():
    assert {rule.code for rule in rule_classes()} == STATIC
    assert not STATIC & MODEL


@pytest.mark.parametrize(
    ("text", "static", "model"),
    [
        ('[tool.paddle-stubs]\nselect = ["eager-only"]', {"eager-only"}, MODEL),
        ('[tool.paddle-stubs]\nselect = ["eager-only", "shape"]', {"eager-only"}, {"shape"}),
        ('[tool.paddle-stubs]\nignore = ["loop-exit", "dtype"]', STATIC - {"loop-exit"}, MODEL - {"dtype"}),
        ("[tool.paddle-stubs]\nselect = []", STATIC, MODEL),
        ('[tool.paddle-stubs.check-model]\nselect = ["shape"]', STATIC, {"shape"}),
        ('[tool.paddle_stubs.check_static]\nselect = ["loop-exit"]', {"loop-exit"}, MODEL),
        ('[tool.pandas-stubs]\nselect = ["other"]', STATIC, MODEL),
    ],
)
def test_each_command_takes_its_own_codes(project, text, static, model):
    project.write_text(text)
    assert [Settings(command).at("a/b.py").codes for command in CODES] == [static, model]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("[tool.paddle-stub]", r"did you mean \[tool.paddle-stubs\]"),
        ("[tool.paddle.stubs]", r"belong under \[tool.paddle-stubs\]"),
        ("[paddle-stubs]", r"belong under \[tool.paddle-stubs\]"),
        ("[tools.paddle-stubs]", r"belong under \[tool.paddle-stubs\]"),
        ("[tool.paddle-stubs]\n[tool.paddle_stubs]", "is there twice"),
        ("[tool.paddle-stubs.check-statics]", "did you mean `check-static`"),
    ],
)
def test_misspelt_table_is_an_error(project, text, error):
    project.write_text(text)
    with pytest.raises(CommandError, match=error):
        Settings("check-static").at("a.py")


def test_flags_may_name_the_other_commands_codes_but_not_only_those(project):
    assert Settings("check-model", ["shape", "loop-exit"], ["eager-only"]).at("a.py").codes == {"shape"}
    with pytest.raises(CommandError, match="names no code of check-static"):
        Settings("check-static", ["shape"])


@pytest.mark.parametrize("pattern", ["./exp", "./exp/", ".\\exp\\", "../{name}/exp", "{folder}/exp", "./exp/*.py"])
def test_exclude_takes_paths_as_a_shell_writes_them(project, pattern):
    settings = Settings("check-static", exclude=[pattern.format(folder=project.parent, name=project.parent.name)])
    assert [settings.excludes(path) for path in ("exp/a.py", "lib/exp/a.py", "a.py")] == [True, False, False]


def test_an_excluded_path_that_exists_is_no_pattern(project):
    project.with_name("exp[1]").mkdir()
    settings = Settings("check-static", exclude=["./exp[1]"])
    assert [settings.excludes(path) for path in ("exp[1]/a.py", "exp1/a.py")] == [True, False]
