"""The Chinese README has the commands and figures of the English one, and the manual's links lead somewhere."""

import re
from collections import Counter

import pytest

from harness.environments import ROOT

ENGLISH, CHINESE = ((ROOT / name).read_text("utf-8") for name in ("README.md", "README.zh-CN.md"))
FIGURE = r"\d+(?:[.,]\d+)*%?"


def commands(page):
    """The lines of the code blocks without their comments, and the commands that stand in the text."""
    lines = "".join(re.findall(r"^```\w+\n(.*?)^```$", page, re.M | re.S)).splitlines()
    return [line.partition("#")[0].strip() for line in lines] + sorted({*re.findall(r"`((?:pip|make) .*?)`", page)})


def figures(page):
    return Counter(re.findall(FIGURE, page))


def figures_by_row(page):
    return [found for row in re.findall(r"^\|.*", page, re.M) if (found := re.findall(FIGURE, row))]


@pytest.mark.parametrize("facts", [commands, figures, figures_by_row])
def test_both_readmes_state_the_same(facts):
    assert facts(ENGLISH) and facts(CHINESE) == facts(ENGLISH)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page, path, anchor)
        for page in [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"), ROOT / "tools" / "README.md"]
        for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8"))
    ]
    broken = [
        f"{page.name}: {path}#{anchor}"
        for page, path, anchor in links
        if not (target := page.parent / (path or page.name)).exists() or (anchor and anchor not in anchors(target))
    ]
    assert links and broken == []
