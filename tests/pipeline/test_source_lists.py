"""Lists of sources by reliability, from the command line to the report."""

import json
import time
from types import SimpleNamespace

import pytest

from benchmarks.generated_exports import page_xml, revision_xml, write_export
from bot.common.durations import DAY
from bot.common.records import WikiInfo
from bot.pipeline.source_lists import list_names
from bot.settings.schema import Project, Settings
from bot.store.store import open_store
from bot.sync.source_lists import sync_list_page
from tests.support.commands import errors, wpq

TITLE = "Project:Sources"
NOW = 1_900_000_000  # in 2030
ARTICLE = (
    "Ossmark is a kingdom.<ref>[https://gossip.example/1 Gossip]</ref> "
    "It exports cheese.<ref>[https://fans.example/1 Fans]</ref>"
)


def listing(*names):
    return "=== enRspDeprecated ===\n" + "".join(f"* {{{{CULink|{n}.example}}}}\n" for n in names)


def reported(folder):
    (article,) = json.loads((folder / "report.json").read_text())["articles"]
    return sorted(s["place"] for s in article["suggestions"] if s["kind"] == "unreliable-source")


@pytest.fixture
def export(tmp_path):
    page = page_xml(1, "Ossmark", [revision_xml(1, "Ann", ARTICLE)])
    return write_export(tmp_path / "export.xml.zst", [page])


def test_a_project_adds_its_own_list_and_an_edited_list_renews_the_results(export, tmp_path):
    (tmp_path / "all.wiki").write_text(listing("gossip"))
    (tmp_path / "own.wiki").write_text(listing("fans"))
    config = tmp_path / "wpq.toml"
    config.write_text('[[projects]]\nname = "A"\nsource_lists = ["own.wiki"]\n')
    run = ["run", "--dump", export, "--config", config, "--source-list", tmp_path / "all.wiki"]
    run += ["--project", "A", "--project", "B", "--state", tmp_path / "s", "--output", tmp_path]
    wpq(*run)
    assert reported(tmp_path / "A") == ["footnote 1", "footnote 2"]
    assert reported(tmp_path / "B") == ["footnote 1"]
    (tmp_path / "all.wiki").write_text(listing("fans"))
    wpq(*run)
    assert reported(tmp_path / "B") == ["footnote 2"]


def test_a_file_that_is_no_list_is_refused_with_its_format(export, tmp_path):
    (tmp_path / "list.txt").write_text("gossip.example\n")
    given = ["--dump", export, "--source-list", tmp_path / "list.txt"]
    (error,) = errors(wpq("run", *given, "--output", tmp_path / "out", expect=2))
    assert "list.txt" in error
    assert "{{CULink|url=example.org}}" in error
    assert "CULink" in wpq("check", *given, expect=1).stdout


@pytest.mark.parametrize(
    ("key", "given", "expected"),
    [
        ("enwiki", None, ["meta:Cite Unseen/sources/enRSP", "own.wiki"]),
        ("enwiki", (), ["own.wiki"]),
        ("dewiki", None, ["own.wiki"]),
    ],
)
def test_the_english_wikipedia_has_a_list_by_default(key, given, expected):
    settings = Settings() if given is None else Settings(source_lists=given)
    client, project = SimpleNamespace(info=WikiInfo(key)), Project("A", source_lists=("own.wiki",))
    assert list_names(settings, client, [project]) == expected


def test_only_settled_rules_count_and_the_last_good_copy_outlives_the_page(wiki, client, tmp_path):
    def edit(text, day):
        wiki.edit(TITLE, text)
        stamp = time.strftime("%Y%m%d%H%M%S", time.gmtime(NOW + day * DAY))
        latest = "(SELECT max(rev_id) FROM revision)"
        wiki.sql(f"UPDATE revision SET rev_timestamp = ? WHERE rev_id = {latest}", stamp)

    with open_store(str(tmp_path), "test") as store:

        def sites(day):
            rules = sync_list_page(client, store, TITLE, NOW + day * DAY)
            return "".join(rule.site.removesuffix(".example") for rule in rules)

        edit(listing(*"abcd"), 0)
        assert sites(1) == ""
        assert sites(8) == "abcd"
        edit(listing(*"abce"), 9)
        assert sites(10) == "abc"
        requests = client.requests_made
        assert (sites(10), client.requests_made) == ("abc", requests)
        assert sites(17) == "abce"
        edit(listing("a"), 18)
        assert sites(19) == "abce"
        wiki.delete(TITLE)
        assert sites(40) == "abce"


def test_a_list_on_the_wiki_reaches_the_report_and_is_checked(wiki, tmp_path):
    wiki.edit("Ossmark", ARTICLE)
    wiki.add_project("Islands", {"Ossmark": ("Start", "Low")})
    wiki.edit(TITLE, listing("fans"))
    given = ["--site", wiki.url, "--project", "Islands", "--source-list", TITLE]
    assert "less than a week old" in wpq("check", *given, expect=1).stdout
    wiki.sql("UPDATE revision SET rev_timestamp = '20200101000000'")
    wpq("run", *given, "--output", tmp_path)
    assert reported(tmp_path) == ["footnote 2"]
