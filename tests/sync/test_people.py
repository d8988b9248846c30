import pytest

from bot.common.durations import DAY
from bot.common.records import Member
from bot.store.store import open_store
from bot.sync.people import sync_living
from tests.support import wikidata
from tests.support.wikidata import StandIn, entity, item, serve, statement, time

HUMAN, CITY = item("P31", "Q5"), item("P31", "Q515")
SUBJECTS = {
    "Town": ([CITY], False),
    "Poet": ([HUMAN, time("P569", "+1950-05-04")], True),
    "Late poet": ([HUMAN, time("P569", "+1950-05-04"), time("P570", "+2001-01-01")], None),
    "Old poet": ([HUMAN, time("P569", "-2000-01-01")], None),
    "Unclassed": ([], None),
    "Filed by an infobox": ([CITY], True),
}


@pytest.mark.parametrize("with_wikidata", [True, False])
def test_the_wiki_and_wikidata_say_who_is_living(
    wiki, client, tmp_path, monkeypatch, with_wikidata
):
    wiki.edit("Template:Person", "<includeonly>[[Category:Ныне живущие]]</includeonly>")
    for title in SUBJECTS:
        wiki.edit(title, "{{Person}}" if "infobox" in title else "Text.")
    members = [Member(wiki.page_id(title), title) for title in SUBJECTS]
    monkeypatch.setattr(wikidata, "SITE_ID", client.site.database)
    items = [
        entity(f"Q{n}", title, statements=map(statement, snaks), title=title)
        for n, (title, (snaks, _)) in enumerate(SUBJECTS.items(), 1000)
    ]
    expected = [
        living if with_wikidata or "infobox" in title else None
        for title, (_, living) in SUBJECTS.items()
    ]
    with serve(StandIn(items)) as site, open_store(str(tmp_path), "test") as store:
        site = site if with_wikidata else None
        assert [m.living for m in sync_living(client, store, members, 0, site)] == expected
        requests = client.requests_made
        assert [m.living for m in sync_living(client, store, members, DAY, site)] == expected
        assert client.requests_made == requests
