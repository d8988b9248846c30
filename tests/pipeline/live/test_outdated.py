"""Vandalism that a run has stored, and that is then undone on the wiki."""

import sqlite3
import time
from contextlib import closing

import pytest
import zstandard

from bot.cli import main
from bot.common.durations import DAY
from tests.support.proxy import answering, api_error
from tests.support.runs import published, rows

NAME = "Zorblat"
LIBEL = (
    f"\n\n== {NAME} ==\nThe mayor {NAME} said "
    '"I stole 40,000 crowns from the orphans and buried them under the town hall" in 2019.\n\n== '
)
TOO_LONG_A_WAIT = answering(429, Retry_After=300)


@pytest.fixture
def vandalism(wiki):
    """Gives a function that reverts it."""
    good = wiki.text("Miravel")
    bad = wiki.edit("Miravel", good.replace("\n\n== ", LIBEL, 1), "Vandal")
    week_ago = time.strftime("%Y%m%d%H%M%S", time.gmtime(time.time() - 8 * DAY))
    wiki.sql("UPDATE revision SET rev_timestamp = ? WHERE rev_id = ?", week_ago, bad)

    def revert(hide):
        wiki.edit("Miravel", good, "Fixer")
        if hide:
            wiki.hide("Miravel", bad, "content|user")

    return revert


def files_that_quote(run):
    return {path.name for path in (run.folder / "report").rglob("*.*") if NAME in path.read_text()}


def shelves_that_hold(run):
    [path] = (run.folder / "state").glob("*.sqlite")
    with closing(sqlite3.connect(path)) as database:
        entries = database.execute("SELECT shelf, content FROM entries").fetchall()
    return {shelf for shelf, blob in entries if NAME.encode() in zstandard.decompress(blob)}


def is_article_text(sent):
    return sent.wants_text and "pageids" in sent.params


@pytest.mark.parametrize("fault", [TOO_LONG_A_WAIT, api_error("internal_api_error_Exception")])
def test_an_outdated_text_is_scored_but_not_quoted(wiki, proxy, run, vandalism, fault, capfd):
    assert run.call() == 0
    assert {"index.html", "report.json", "suggestions.wiki"} <= files_that_quote(run)
    before = rows(run.report())["Miravel"]
    vandalism(hide=False)
    proxy.interfere = lambda sent: is_article_text(sent) and fault
    assert run.call("--budget=2m") == 0
    assert files_that_quote(run) == set()
    after = rows(run.report())["Miravel"]
    assert "newest text has not been read" in after["missing"]
    assert after | {"missing": ""} == before | {"missing": ""}

    assert run.call("--budget=0", "--publish", "--approved") == 0
    posted = "".join(published(wiki).values())
    assert "Miravel" in posted
    assert NAME not in posted

    capfd.readouterr()
    places = [f"--site={run.site}", f"--state={run.folder / 'state'}"]
    assert main(["explain", "Miravel", "--budget=0", *places]) == 1
    said = "".join(capfd.readouterr())
    assert NAME not in said
    assert "newest text has not been read" in said


def test_hidden_text_leaves_the_store_though_nothing_replaces_it(proxy, run, vandalism):
    assert run.call() == 0
    assert {"pages", "summaries"} <= shelves_that_hold(run)
    vandalism(hide=True)
    proxy.interfere = lambda sent: is_article_text(sent) and TOO_LONG_A_WAIT
    assert run.call("--budget=2m") == 0
    assert shelves_that_hold(run) == files_that_quote(run) == set()
    proxy.interfere = lambda _: None
    assert run.call() == 0
    assert all(row["history"] for row in rows(run.report()).values())


def test_text_hidden_during_a_run_is_neither_kept_nor_quoted(proxy, run, vandalism):
    proxy.once(lambda sent: sent.is_listing, lambda: vandalism(hide=True))
    assert run.call() == 0
    assert shelves_that_hold(run) == files_that_quote(run) == set()


def test_text_reverted_during_a_run_is_scored_but_not_quoted(proxy, run, vandalism):
    proxy.once(lambda sent: sent.is_listing, lambda: vandalism(hide=False))
    assert run.call() == 0
    assert files_that_quote(run) == set()
    assert rows(run.report())["Miravel"]["history"]


def test_a_page_deleted_during_a_run_is_named_nowhere(wiki, proxy, run):
    wiki.move("Miravel", NAME)
    proxy.once(lambda sent: sent.is_listing, lambda: wiki.delete(NAME))
    assert run.call() == 0
    assert files_that_quote(run) == set()
    assert len(rows(run.report())) == 13
