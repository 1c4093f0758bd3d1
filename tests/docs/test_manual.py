"""The Python blocks of the manual are run, and checked by all four checkers.

A line that ends in `# error: ...` must be reported, and no other; all else must run. The blocks of one page are one
file, so a later one can use what an earlier one imports or defines.
"""

import ast
import re
import traceback
from functools import partial

import pytest

from harness import checkers, sandbox
from harness.environments import ROOT
from harness.expectations import expected_lines, expected_places

PAGES = {
    re.sub(r"\W", "_", page.relative_to(ROOT).as_posix()) + ".py": page.read_text("utf-8")
    for page in sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
}
BLOCK = re.compile(r"^( *)```(?:python|py)\n(.*?)^\1```$", re.M | re.S)
ANY_OPENING = re.compile(r"(```|~~~) *py", re.I)  # also of a block that is written in a way that BLOCK misses
END = "end_of_block"  # an undefined name on each closing fence: a checker that reports it has read the block


def code_of(page):
    """The page with its prose blanked out, so that line numbers stay the page's own."""
    code = ""
    for block in BLOCK.finditer(page):
        code += "\n" * (page.count("\n", 0, block.start(2)) - code.count("\n"))
        code += re.sub(f"^{block[1]}", "", block[2], flags=re.M) + f"{END}\n"
    return code


@pytest.fixture(scope="module")
def snippets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    for name, page in PAGES.items():
        (folder / name).write_text(code_of(page), "utf-8")
    return folder


def test_code_keeps_the_line_numbers_of_its_page():
    page = "prose\n```python\na = 1\n```\n```sh\nls\n```\n- item\n  ```python\n  b = 2\n  ```\n"
    assert code_of(page) == f"\n\na = 1\n{END}\n\n\n\n\n\nb = 2\n{END}\n"


@pytest.fixture(scope="module")
def reports(snippets):
    return {checker: checkers.errors(checker, snippets) for checker in checkers.CHECKERS}


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_as_many_blocks_are_checked_as_the_pages_have(checker, reports):
    written = {name: len(ANY_OPENING.findall(page)) for name, page in PAGES.items()}
    ends = [error.file for error in reports[checker] if END in error.message]
    assert ends and {name: ends.count(name) for name in PAGES} == written


@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_the_index_of_messages_quotes_what_the_checkers_say(checker, reports):
    first, *sections = (ROOT / "docs" / "errors.md").read_text("utf-8").split("\n## ")
    errors = [error for error in reports[checker] if error.file == "docs_errors_md.py"]
    start, misquoted = first.count("\n") + 1, []
    for section in sections:
        lines = range(start, start := start + section.count("\n") + 1)
        (quoted,) = re.findall(rf"^- {checker}: `(.*)`$", section, re.M)
        said = [error.message for error in errors if error.line in lines]
        if not any(re.search(".*".join(map(re.escape, quoted.split("…"))), message) for message in said):
            misquoted.append((quoted, said))
    assert sections and misquoted == []


@pytest.mark.parametrize("checker", checkers.CHECKERS)
def test_exactly_the_expected_places_are_reported(checker, snippets, reports):
    marked = expected_places(snippets, checker)
    errors = [error for error in reports[checker] if END not in error.message]
    assert marked
    assert [str(error) for error in errors if (error.file, error.line) not in marked] == []
    assert marked - {(error.file, error.line) for error in errors} == set()


def failure(file):
    """Runs the page without its wrong statements. A function or class is defined, whatever its body holds."""
    source = file.read_text("utf-8")
    wrong, tree = expected_lines(source), ast.parse(source)
    tree.body = [
        node
        for node in tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) or not wrong & {*range(node.lineno, node.end_lineno + 1)}
    ]
    try:
        exec(compile(tree, file, "exec"), {"__name__": "__main__", END: None})
    except Exception:
        return traceback.format_exc()
    return None


def test_all_but_the_marked_lines_run(snippets):
    import paddle  # noqa: F401  # for the jobs to inherit

    files = [file for file in sorted(snippets.glob("*.py")) if file.stat().st_size]
    failures = sandbox.run_all([partial(failure, file) for file in files])
    assert not any(failures), "\n".join(f"{file.name}: {why}" for file, why in zip(files, failures, strict=True) if why)
