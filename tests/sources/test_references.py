import time
from dataclasses import asdict

import pytest

from bot.analysis.facts.model import ValueKind, WikidataStatement
from bot.common.durations import DAY
from bot.common.records import Member
from bot.sources.wikidata import item_shelf
from bot.store.store import open_store
from bot.sync.wikidata import sync_wikidata
from bot.wiki.client import connect
from tests.support.wikidata import StandIn, entity, item, serve, statement, url


@pytest.mark.parametrize(("edited", "waits"), [("2001-01-01", False), ("2999-01-01", True)])
def test_a_reference_of_a_freshly_edited_item_waits_for_the_next_visit(tmp_path, edited, waits):
    claim = statement(item("P36", "Q900"), [url("P854", "https://example.org/a")])
    orvia = entity("Q1", "Orvia", statements=[claim], title="Orvia")
    wikidata = StandIn([orvia | {"modified": f"{edited}T00:00:00Z"}])
    with serve(wikidata) as address, open_store(str(tmp_path), "testwiki") as store:
        client, kept = connect(address, None, log_in=False), []
        for days in (0, 15):
            now = int(time.time()) + days * DAY
            sync_wikidata(client, store, [Member(1, "Orvia")], now, address)
            kept.append(item_shelf(store).get(1).claims[0].reference is not None)
    assert kept == [not waits, True]


def test_an_item_that_was_stored_without_references_opens(tmp_path):
    claim = WikidataStatement("P36", ("capital",), ValueKind.NAME, ("Tesk",), True)
    earlier = {key: value for key, value in asdict(claim).items() if key != "reference"}
    with open_store(str(tmp_path), "testwiki") as store:
        store.shelf("wikidata items", dict).put(1, {"names": ["Orvia"], "claims": [earlier]})
        assert item_shelf(store).get(1).claims == (claim,)
