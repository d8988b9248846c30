"""What the store lets go of, and what it must not lose."""

import signal
import sqlite3
from contextlib import closing

from bot.store.store import open_store
from bot.sync.quotations import QuotedRevision
from bot.wiki.client import connect
from bot.wiki.saving import save
from tests.support.runs import HOME


def test_no_shelf_keeps_anything_of_a_deleted_article(wiki, run):
    def shelves_with(page_id):
        query = "SELECT shelf FROM entries WHERE name = ?1 OR name LIKE ?1 || '/%'"
        with closing(sqlite3.connect(run.folder / "state/store.sqlite")) as store:
            return {shelf for (shelf,) in store.execute(query, (str(page_id),))}

    page_id = wiki.page_id("Veltrania")
    assert run.call() == 0
    assert shelves_with(page_id) >= {"pages", "texts", "summaries", "views"}
    wiki.delete("Veltrania")
    assert run.call() == 0
    assert shelves_with(page_id) == set()


def test_a_run_that_is_terminated_while_posting_remembers_what_it_quoted(wiki, run, monkeypatch):
    def save_then_terminate(client, page, text, summary):
        save(client, page, text, summary)
        if page.title == f"{HOME}/Suggestions":
            signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr("bot.publish.editing.save", save_then_terminate)
    assert run.call("--publish", "--approved") == 1
    with open_store(str(run.folder / "state"), connect(wiki.url, None).info.key) as store:
        watched = store.shelf("quoted revisions", QuotedRevision)
        quoted = watched.get_many(watched.all_stamps()).values()
    assert f"{HOME}/Suggestions" in {title for each in quoted for title in each.first_posted}
