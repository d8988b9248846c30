"""Seeding, shards, MariaDB and `wpq check`, against a real MediaWiki."""

import subprocess

import pytest

from scripts.localwiki.importing import import_demo
from tests.support.commands import articles, command, environment, wpq

HOME = "User:QualityBot/WikiProject Countries/Quality report"


@pytest.fixture
def demo(wiki, tmp_path):
    return import_demo(wiki, tmp_path / "demo")


def test_shards_that_run_together_on_mariadb_give_a_single_runs_report(
    wiki, demo, mariadb, tmp_path
):
    run = ["run", "--site", wiki.url, "--project", "Countries", "--facts", demo.facts]
    wpq(*run, "--output", tmp_path / "single", env=wiki.environment)
    run += ["--state", mariadb.new_database()]
    shards = [
        subprocess.Popen(command(*run, "--shard", f"{n}/3"), env=environment(wiki.environment))
        for n in (1, 2, 3)
    ]
    assert [shard.wait() for shard in shards] == [0, 0, 0]
    done = wpq(*run, "--output", tmp_path / "joined", "--publish", env=wiki.environment)
    assert "Scoring" not in done.stderr
    assert articles(tmp_path / "joined") == articles(tmp_path / "single")
    assert "Veltrania" in wiki.text(f"{HOME}/Ranking")


def test_seeding_takes_what_is_sound_and_the_api_does_the_rest(wiki, demo, proxy, tmp_path):
    folder = tmp_path / "exports"
    folder.mkdir()
    export = wiki.maintenance("dumpBackup", "--full", "--quiet")
    assert "Ossmark" in export
    (folder / "wiki-2027-01-01-p1p500.xml").write_text(export.replace("Ossmark is", "Oops is"))
    (folder / "wiki-2027-01-01-p501p900.xml").write_text("never opened")
    wiki.edit("Miravel", wiki.text("Miravel") + "\n\nA lighthouse was lit in 1999.", user="Late")

    def texts_fetched(name, *extra):
        places = ["--state", tmp_path / f"{name}-state", "--output", tmp_path / name]
        wpq("run", "--site", proxy.url, "--project", "Countries", *places, *extra)
        return sum(len(exchange.texts()) for exchange in proxy.take() if exchange.wants_text)

    crawled = texts_fetched("crawled")
    seeded = texts_fetched("seeded", "--dump", folder)
    assert 0 < seeded < crawled / 2
    assert articles(tmp_path / "seeded") == articles(tmp_path / "crawled")


def test_check_names_each_page_that_a_run_would_leave_alone(wiki, demo):
    wiki.edit(HOME, "#REDIRECT [[Project:Elsewhere]]")
    wiki.edit(f"{HOME}/Suggestions", "#REDIRECT [[Special:Random]]")
    wiki.edit(f"{HOME}/Ranking", "Protected.")
    wiki.protect(f"{HOME}/Ranking")
    wiki.edit(f"{HOME}/Reassessment", "Our own notes.")
    wiki.edit(f"{HOME}/Box", "{{nobots}}<!-- wpq:begin --><!-- wpq:end -->")
    wiki.edit(f"{HOME}/Editors", "Not asked for, so not the bot's.")
    check = ["check", "--site", wiki.url, "--project", "Countries", "--publish"]
    found = wpq(*check, env=wiki.environment, expect=1).stdout
    assert f"{HOME} would be left alone: it redirects to" in found
    assert "Ranking. Is the page protected?" in found
    assert "Reassessment would be left alone: it has no markers" in found
    assert "Box would be left alone: its {{nobots}}" in found
    assert "Editors" not in found


def test_check_passes_a_good_set_up_and_names_each_fault(wiki, demo):
    check = ["check", "--site", wiki.url, "--project", "Countries", "--publish"]
    good = wpq(*check, env=wiki.environment).stdout
    assert f"14 articles; {HOME} can be saved" in good
    assert "with the bot flag" in good
    assert wiki.text(HOME) is None
    assert "FAIL Account: Not logged in" in wpq(*check, expect=1).stdout

    wiki.edit("User:QualityBot/Shutoff", "Stop, please.")
    wiki.edit("User:QualityBot/Status", "Someone's own notes.")
    wiki.edit(HOME, "Protected.")
    wiki.protect(HOME)
    bad = wpq(
        *check, "--project", "Contries", "--facts", "absent.tsv", env=wiki.environment, expect=1
    )
    failures = dict(line[5:].split(": ", 1) for line in bad.stdout.splitlines() if "FAIL" in line)
    assert "blank User:QualityBot/Shutoff" in failures["Shut-off page"]
    assert "no markers" in failures["Status page"]
    assert "protected" in failures["Countries"]
    assert "Countries" in failures["Contries"]
    assert "absent.tsv" in failures["Fact files"]
