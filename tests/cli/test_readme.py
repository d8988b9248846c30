"""The manual's examples work as written."""

import re
import shlex

import pytest

from bot.demo.project import write_demo
from bot.schedule.signups import parse_sign_ups
from bot.settings.loading import load_settings
from scripts.localwiki.importing import import_demo
from tests.support.commands import ROOT, articles, wpq

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")), ROOT / "CHANGELOG.md"]
EXAMPLES = [
    shlex.split(arguments.replace(".run", " run"), comments=True)
    for arguments in re.findall(
        r"^(?:wpq|python -m bot)([ .][^>\n]*)", PAGES[0].read_text("utf-8"), re.M
    )
]


@pytest.mark.parametrize("example", [e for e in EXAMPLES if "--dump" in e], ids=lambda e: e[0])
def test_the_offline_examples(tmp_path, example):
    demo = write_demo(tmp_path)
    demo.export.rename(tmp_path / "export.xml")
    demo.members.rename(tmp_path / "members.csv")
    demo.facts.rename(tmp_path / "facts.tsv")
    done = wpq(*example, cwd=tmp_path)
    if "--output" in example:
        assert list((tmp_path / example[example.index("--output") + 1]).glob("*.csv"))
    else:
        assert "Veltrania" in done.stdout


def test_the_examples_that_read_a_wiki(wiki, tmp_path):
    import_demo(wiki, tmp_path / "demo")
    wiki.add_project("Military history", {"Norvath": ("B", "", "Maritime warfare task force")})
    for example in (each for each in EXAMPLES if "--dump" not in each):
        wpq(*example, "--site", wiki.url, cwd=tmp_path)
    sizes = {folder.name: len(articles(folder)) for folder in (tmp_path / "reports").iterdir()}
    assert sizes == {"Countries": 14, "Military history_Maritime warfare task force": 1}


def test_the_sign_up_example():
    [example] = re.findall(
        r"```json\n(.*?)```", (ROOT / "docs/operating.md").read_text("utf-8"), re.S
    )
    assert [project.name for project in parse_sign_ups(example).projects] == ["Textile Arts"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_settings_example(tmp_path):
    manual = (ROOT / "docs/operating.md").read_text("utf-8")
    [example] = re.findall(r"```toml\n(.*?)```", manual, re.S)
    (tmp_path / "wpq.toml").write_text(example)
    assert load_settings(tmp_path / "wpq.toml", {}).project_keys == {"countries"}
