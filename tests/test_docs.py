"""The manual's examples run, its links lead somewhere, and its rules name real scenarios."""

import doctest
import re
import tomllib
from pathlib import Path

import pytest

from magnate.records.running import run_scenario
from magnate.records.scenario import parse_scenarios
from magnate.rules.options import OPTION_SPECS

ROOT = Path(__file__).parent.parent
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text(encoding="utf-8")
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
}


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if ">>> " in text])
def test_python_sessions_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = PAGES[page].replace("\n```", "\n\n```")
    session = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
    assert results.attempted
    assert not results.failed


def test_the_example_scenario_holds():
    [example] = re.findall(r"```toml\n(.*?)```", PAGES["docs/scenarios.md"], re.DOTALL)
    assert [run_scenario(scenario).ok for scenario in parse_scenarios(example)] == [True]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_to_files_and_headings(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        file = (ROOT / page).parent / target if target else ROOT / page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_rule_names_a_scenario_that_shows_it():
    shown = {
        (rule, f"{file.name}: {scenario['name']}")
        for file in (ROOT / "tests" / "scenarios").glob("*.toml")
        for scenario in tomllib.loads(file.read_text(encoding="utf-8"))["scenario"]
        for rule in scenario.get("rules", [])
    }
    named = re.findall(r"^\*\*(\w\d)\*\*.*?<br>\*(.*?)\*$", PAGES["docs/rules.md"], re.M | re.S)
    assert set(named) <= shown
    assert {rule for rule, _ in named} == {rule for rule, _ in shown} - {"house"}


def test_every_option_is_explained():
    assert [s.name for s in OPTION_SPECS if f"`{s.name}" not in PAGES["docs/rules.md"]] == []
