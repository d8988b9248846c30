"""What a release stored opens, whole, in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.analysis.citations.model import CitedLink
from bot.report.memory import recall
from bot.report.model import Baseline
from bot.schedule.last_runs import current_status
from bot.sources.cited.cache import PageCache
from bot.sources.cited.options import CitedOptions
from bot.sources.entities import Names
from bot.sources.wikidata import item_shelf
from bot.store.store import open_store
from bot.sync.lookups import _KnownBots

OSSMARK = 2


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*.sql")), ids=lambda p: p.stem)
def store(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "store.sqlite")) as database:
        database.executescript(request.param.read_text(encoding="utf-8"))
    with open_store(str(tmp_path), "wiki") as opened:
        yield opened


def test_texts_and_histories(store):
    page, revisions = store.pages.get(OSSMARK), store.histories.revisions.get(OSSMARK)
    read = store.histories.text_readers([OSSMARK])[OSSMARK]
    assert [revision.editor.name for revision in revisions] == ["Alder", "Birch", "Cedar"]
    assert read(revisions[0].sha1).endswith("export blue cheese.")
    assert (page.title, page.text) == ("Ossmark", read(revisions[-1].sha1))
    assert store.histories.heads.get(OSSMARK).revision_id == page.revision_id


def test_reports_and_the_status_page(store):
    memory, status = recall(store, "Countries"), current_status(store)
    assert [point.articles for point in memory.trend] == [1, 2]
    assert {entry.title for entry in memory.entries} == {"Ossmark", "Miravel"}
    assert memory.changes.edited == 1
    assert [(run.name, run.coverage.history) for run in status.projects] == [("Countries", 2)]
    assert [entry.name for entry in (*status.waiting, *status.rejected)] == ["Isles", "Atlantis"]


def test_sources_and_look_ups(store):
    url = "https://example.org/ossmark"
    cited = PageCache(store, CitedOptions("operator@example.org")).load([CitedLink(url)])
    assert cited[url].text == "Ossmark has seven valleys."
    assert item_shelf(store).get(OSSMARK).claims[0].values == ("4 March 1701",)
    for name, kind in {"bots": _KnownBots, "drives": Baseline, "wikidata names": Names}.items():
        shelf = store.shelf(name, kind)
        assert len(shelf.get_many(shelf.all_stamps())) == 1
