import time

import pytest

from bot.common.budget import Budget
from bot.common.durations import DAY
from bot.common.records import Member
from bot.sources.wikidata import NOT_FETCHED, WikidataSource
from bot.store.store import open_store
from bot.sync.wikidata import sync_wikidata
from bot.wiki.client import connect
from tests.support.facts import support_of
from tests.support.wikidata import StandIn, entity, item, serve, statement

MEMBERS = [Member(number, f"Orvia {number}") for number in range(1, 61)]


def country(member, capital="Q900"):
    claims = [statement(item("P36", capital))]
    return entity(f"Q{member.page_id}", member.title, statements=claims, title=member.title)


@pytest.fixture
def wikidata():
    return StandIn([country(member) for member in MEMBERS[:-1]])


@pytest.fixture
def store(tmp_path):
    with open_store(str(tmp_path), "testwiki") as store:
        yield store


@pytest.fixture
def sync(wikidata, store):
    with serve(wikidata) as url:
        client = connect(url, None, log_in=False)

        def sync(days_later=0, seconds=60):
            wikidata.requests.clear()
            now = int(time.time()) + days_later * DAY
            sync_wikidata(client.within(Budget(seconds)), store, MEMBERS, now, url)
            return len(wikidata.requests)

        yield sync


def support(store, member):
    text = "Its capital is Port Ansel."
    return support_of(member.title, text, [WikidataSource(store)], member.page_id)


def test_items_are_fetched_in_batches_and_only_once(sync, store):
    assert sync() == 3 + 1  # the items, and the names that they share
    assert support(store, MEMBERS[0]).variants["UBF"] == 1
    assert support(store, MEMBERS[-1]).missing == "no source covers this subject"
    assert sync() == 0


def test_an_old_item_is_refreshed_and_only_a_change_alters_its_fingerprint(sync, store, wikidata):
    sync()
    source = WikidataSource(store)
    before = [source.fingerprints([1])[1], source.fingerprints([2])[2]]
    wikidata.entities["Q1"] = country(MEMBERS[0], capital="Q901")
    sync(days_later=15)
    assert source.fingerprints([1])[1] != before[0]
    assert source.fingerprints([2])[2] == before[1]
    assert support(store, MEMBERS[0]).score == 0


def test_when_wikidata_is_down_support_is_unknown_or_as_it_was(sync, store, wikidata, caplog):
    wikidata.error = "failed"
    sync()
    assert support(store, MEMBERS[0]).missing == NOT_FETCHED
    assert "Could not read Wikidata" in caplog.text
    wikidata.error = None
    sync()
    wikidata.error = "failed"
    sync(days_later=365)
    assert support(store, MEMBERS[0]).score > 0


def test_a_spent_budget_fetches_nothing(sync, store):
    assert sync(seconds=0) == 0
    assert support(store, MEMBERS[0]).missing == NOT_FETCHED


def test_items_that_do_not_fit_into_a_reply_are_fetched_alone(sync, store, wikidata):
    wikidata.items_per_reply = 23
    sync()
    assert all(support(store, member).score for member in MEMBERS[:-1])
