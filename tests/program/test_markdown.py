"""The Markdown's links lead somewhere, its tables are whole, and the map names real files."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_row_of_a_table_has_as_many_cells(page):
    for table in re.findall(r"(?m)(?:^\|.*\n)+", prose(page)):
        assert len({row.count("|") - row.count("\\|") for row in table.splitlines()}) == 1, table


def test_the_map_names_real_files():
    """A name without a folder is in the folder named before it."""
    folder = ROOT
    text = prose(ROOT / "docs/architecture.md")
    for name in re.findall(r"`([\w/.*]+(?:/|\.(?:cpp|hpp|pyi?|ts|sh|bin|txt)))`", text):
        if "/" in name:
            folder = ROOT / name.rpartition("/")[0]
        assert folder.is_dir(), name
        assert name.endswith("/") or any(folder.glob(name.rpartition("/")[2])), name
