"""The Python blocks of the manual are type-checked. A line that ends in `# error: ...` must be reported, and no other.

The blocks of one page are checked as one file, so a later one can use what an earlier one imports or defines.
"""

import re

import pytest

from harness import checkers
from harness.environments import ROOT
from harness.expectations import expected_places

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^( *)```(?:python|py)\n(.*?)^\1```$", re.M | re.S)


def code_of(page):
    """The page with its prose blanked out, so that line numbers stay the page's own."""
    code = ""
    for block in BLOCK.finditer(page):
        code += "\n" * (page.count("\n", 0, block.start(2)) - code.count("\n"))
        code += re.sub(f"^{block[1]}", "", block[2], flags=re.M)
    return code


@pytest.fixture(scope="module")
def snippets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    for page in PAGES:
        (folder / f"{page.stem.replace('-', '_')}_md.py").write_text(code_of(page.read_text("utf-8")), "utf-8")
    return folder


def test_code_keeps_the_line_numbers_of_its_page():
    page = "prose\n```python\na = 1\n```\n```sh\nls\n```\n- item\n  ```python\n  b = 2\n  ```\n"
    assert code_of(page) == "\n\na = 1\n\n\n\n\n\n\nb = 2\n"


@pytest.fixture(scope="module", params=["mypy", "pyright"])
def checker(request):
    return request.param


@pytest.fixture(scope="module")
def errors(checker, snippets):
    return checkers.errors(checker, snippets)


def test_the_index_of_messages_quotes_what_the_checkers_say(checker, errors):
    first, *sections = (ROOT / "docs" / "errors.md").read_text("utf-8").split("\n## ")
    start, misquoted = first.count("\n") + 1, []
    for section in sections:
        lines = range(start, start := start + section.count("\n") + 1)
        (quoted,) = re.findall(rf"^- {checker}: `(.*)`$", section, re.M)
        said = [error.message for error in errors if error.file == "errors_md.py" and error.line in lines]
        if not any(re.search(".*".join(map(re.escape, quoted.split("…"))), message) for message in said):
            misquoted.append((quoted, said))
    assert sections and misquoted == []


def test_exactly_the_expected_places_are_reported(snippets, errors):
    marked = expected_places(snippets)
    assert marked
    assert [str(error) for error in errors if (error.file, error.line) not in marked] == []
    assert marked - {(error.file, error.line) for error in errors} == set()
