"""The examples in the manual do what it says."""

import doctest
import re
import subprocess
import sys

import pytest

from pragt.rules import read_record
from tests.helpers import PATIENCE, ROOT


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    ("page", "examples"),
    [
        ("python", 20),
        ("simulator", 5),
        ("rl", 10),
        ("positions", 10),
        ("search", 5),
        ("datasets", 3),
    ],
)
def test_the_examples_in_a_page(page, examples, monkeypatch):
    monkeypatch.chdir(ROOT)
    path = ROOT / "docs" / f"{page}.md"
    result = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert result.attempted > examples
    assert result.failed == 0


@pytest.mark.parametrize("module", ["pragt.rules.game", "pragt.rules.notation"])
def test_docstrings(module):
    result = doctest.testmod(sys.modules[module])
    assert result.attempted > 0
    assert result.failed == 0


def test_the_example_record_opens():
    [record] = blocks("records.md", "json")
    assert read_record(record.encode()).view(None).players[0].cards == (17,)


@pytest.mark.parametrize(("language", "file"), [("python", "my_bot.py"), ("js", "my_bot.mjs")])
def test_the_bots_shown_are_the_ones_that_are_tested(language, file):
    assert blocks("bots.md", language) == [(ROOT / "examples" / file).read_text(encoding="utf-8")]


def test_the_arena_runs_from_a_script(tmp_path):
    [script] = blocks("arena.md", "python")
    (tmp_path / "match.py").write_text(script, encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "match.py"], cwd=tmp_path, timeout=PATIENCE)
    assert float(printed) == 1


def test_the_readme_lists_every_page():
    contents = (ROOT / "README.md").read_text(encoding="utf-8").partition("## The manual")[2]
    pages = sorted(page.name for page in (ROOT / "docs").glob("*.md"))
    assert sorted(re.findall(r"\(docs/([^)]*)\)", contents)) == pages


def test_links_between_the_pages_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target, anchor in re.findall(
            r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8")
        ):
            file = page.parent / target if target else page
            assert file.exists(), f"{page.name}: {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
                assert anchor in anchors, f"{page.name}: {target}#{anchor}"
