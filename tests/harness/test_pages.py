import pytest

from harness import pages

PAGE = "before\n<!-- make a: one -->\nold\n<!-- end -->\n<!-- make a: two -->\n<!-- end -->\nafter\n"


def test_only_the_named_region_changes(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(PAGE)
    pages.write(page, "make a: one", r"new \1")
    pages.write(page, "make a: two", "more\n")
    assert page.read_text() == PAGE.replace("old", r"new \1").replace("two -->\n", "two -->\nmore\n")


@pytest.mark.parametrize("text", ["no marks\n", PAGE + PAGE, PAGE.replace("old\n<!-- end -->\n", "")])
def test_a_missing_double_or_open_region_leaves_the_page_alone(tmp_path, text):
    page = tmp_path / "page.md"
    page.write_text(text)
    with pytest.raises(ValueError, match="exactly one line"):
        pages.write(page, "make a: one", "new")
    assert page.read_text() == text


def test_a_table_aligns_figures_and_keeps_text_in_its_cell():
    assert pages.table(["type", "n"], [("int |\nstr", 1200)]) == "| type | n |\n|---|---:|\n| int \\| str | 1,200 |"
