import importlib
import json
import os
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

from meadhall.settings import FromEnvironment
from tests.support.tools import path_with

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def run_example(page, language, interpreter, stack):
    [example] = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    environment = os.environ | {"PATH": path_with("curl", "jq")}
    command = [*interpreter, example.replace("http://127.0.0.1:8000", stack.url)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=True).stdout


def test_the_readme_plays_a_rated_match_with_curl(stack):
    result, match_id, figures = map(json.loads, run_example("README.md", "bash", ["bash", "-ec"], stack).splitlines())
    assert result["ranks"] == [2, 1]  # a king who never moves cannot win
    assert match_id.startswith("m")
    assert (figures["played"], figures["wins"], figures["rating"] < 1500) == (1, 0, True)


def test_the_python_example_plays_a_match(stack):
    lines = run_example("docs/clients/python.md", "python", [sys.executable, "-c"], stack).splitlines()
    assert ("ranks" in lines[0], lines[1].startswith("The match begins.")) == (True, True)
    assert re.search(r"(wins|share the win)\.$", lines[-1])


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors_of(linked), f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_every_setting_is_documented():
    for package in ("meadhall_matchmaking", "meadhall_rules", "meadhall_stats", "meadhall_workers"):
        for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
            importlib.import_module(f"{package}.{module.name}")
    manual = "".join(page.read_text() for page in PAGES)
    names = {name.upper() for kind in FromEnvironment.__subclasses__() for name in kind.__struct_fields__}
    assert sorted(name for name in names if not re.search(rf"`(MEADHALL_)?{name}\b", manual)) == []
