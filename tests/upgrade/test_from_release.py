"""Today's code on the store, the settings and the wiki pages that each release left."""

import csv
import json
import lzma
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.report.markers import split
from bot.report.memory import recall
from bot.store.database import Database
from bot.store.schema import FORMAT_VERSION, entries, metadata, store_format
from bot.store.store import open_store
from scripts.localwiki import released
from scripts.localwiki.released import HOME, MEMBERS_TEXT


def restore_store(recorded, location, wiki_key, scratch):
    copy = scratch / "released.sqlite"
    copy.write_bytes(lzma.decompress((recorded / "store.sqlite.xz").read_bytes()))
    database = Database(location)
    with closing(sqlite3.connect(copy)) as old, database.transaction() as new:
        old.row_factory = sqlite3.Row
        old.execute("UPDATE entries SET wiki = ?", [wiki_key])
        metadata.create_all(new)
        for table in (store_format, entries):
            new.execute(table.insert(), list(map(dict, old.execute(f"SELECT * FROM {table.name}"))))
    database.engine.dispose()


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*")), ids=lambda path: path.name)
def left(request, wiki, client, proxy, location, tmp_path):
    recorded = request.param
    released.set_up_project(wiki, recorded)
    released.raise_a_rating(wiki)
    restore_store(recorded, location, client.info.key, tmp_path)

    def run():
        places = {"config": recorded / "wpq.toml", "site": proxy.url, "state": location}
        options = [f"--{name}={value}" for name, value in places.items()]
        assert main(["run", "--project=Countries", f"--output={tmp_path / 'out'}", *options]) == 0
        report = json.loads((tmp_path / "out/report.json").read_text(encoding="utf-8"))
        return {
            (a["title"], s["kind"], s["key"]) for a in report["articles"] for s in a["suggestions"]
        }

    with (recorded / "dismissed.csv").open(encoding="utf-8") as file:
        dismissed = set(map(tuple, csv.reader(file)))
    return SimpleNamespace(
        run=run, pages=released.restore_pages(wiki, recorded), dismissed=dismissed
    )


def test_nothing_is_lost_fetched_again_or_left_stale(left, wiki, client, proxy, location):
    with open_store(location, client.info.key) as store:
        trend = recall(store, "Countries").trend
        assert (len(trend), len(store.pages.shelf.all_stamps())) == (2, 14)
    [(newest_article_revision,)] = wiki.sql(
        "SELECT max(rev_id) FROM revision JOIN page ON rev_page = page_id WHERE page_namespace = 0"
    )

    tasks = left.run()

    # pywikibot, which reads the report's own pages, asks in the API's first format.
    asked = [sent for sent in proxy.take() if sent.params.get("formatversion") == "2"]
    fetched = {revision for sent in asked if sent.wants_text for revision in sent.texts()}
    assert min(fetched) > newest_article_revision
    with open_store(location, client.info.key) as store:
        assert recall(store, "Countries").trend[:2] == trend
        assert not store.shelf("readings", bytes).all_stamps()
        with store.database.transaction() as connection:
            assert connection.execute(store_format.select()).all() == [(FORMAT_VERSION,)]

    del left.pages[f"{HOME}/Ignore"]
    for title, before in left.pages.items():
        page = split(wiki.text(title))
        assert page.before == MEMBERS_TEXT
        assert page.body != split(before).body or not title.startswith(HOME), title
    assert not re.search(r"(Improved|Declined|Resolved)\W{0,8}\d", wiki.text(HOME))

    wiki.edit(f"{HOME}/Ignore", "")
    undismissed = left.run()
    raised = {task[:2] for task in undismissed}
    still_true = {task[:2] for task in left.dismissed} & raised
    assert len(still_true) > len(left.dismissed) / 2
    assert {task[:2] for task in undismissed - tasks} >= still_true
