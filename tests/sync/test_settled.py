"""Finding and keeping the text of a week ago, on a real wiki."""

import random
import time

import pytest

from bot.common.durations import DAY
from bot.common.records import Editor, Member, Revision
from bot.score.settled import week_old_text
from bot.sync.histories import sync_histories
from bot.sync.pages import sync_pages
from bot.sync.settled import sync_week_old
from bot.wiki.members import resolve_titles
from tests.support.crawling import BOTS, load, prose


@pytest.fixture
def now():
    return int(time.time())


def edits(now, *ages):
    """From each edit's age in days, oldest first. The age labels its text."""
    return [
        (Revision(0, now - int(age * DAY), Editor(f"Editor {age}"), None, 0), prose(age))
        for age in ages
    ]


def sync(client, store, titles, now, histories=False):
    """Gives each title's week-old text."""
    roster = resolve_titles(client, [Member(0, title) for title in titles])
    page_ids = [member.page_id for member in roster.members]
    sync_pages(client, store, roster)
    sync_week_old(client, store, page_ids, now)
    if histories:
        sync_histories(client, store, page_ids, BOTS, now)
    return {page.title: week_old_text(store, now, page) for page in map(store.pages.get, page_ids)}


def texts_sent(exchanges):
    return [revision_id for exchange in exchanges for revision_id in exchange.texts()]


def test_the_week_old_text_is_right_whatever_the_history(wiki, watched, proxy, store, now):
    chance = random.Random(1)
    ages = {
        f"A{n}": sorted({chance.randrange(1, 200) / 10 + 0.05 for _ in range(size)}, reverse=True)
        for n, size in enumerate([*[2] * 30, *[6] * 6, 150])
    }
    ages["Hot"] = [30, *(n / 20 for n in range(120, 0, -1))]
    load(wiki, **{title: edits(now, *own) for title, own in ages.items()})
    sent = []
    for days_later in (0, 2, 5):
        found = sync(watched, store, ages, now + days_later * DAY)
        exchanges = proxy.take()
        for title, own in ages.items():
            old = [age for age in own if age + days_later >= 7]
            assert found[title] == (prose(old[-1]) if old else ""), title
        listings = [e for e in exchanges if "sha1" in e.params.get("rvprop", "")]
        assert len(listings) <= (0 if days_later else 14)
        sent += texts_sent(exchanges)
    assert len(sent) == len(set(sent))


def test_a_quiet_project_costs_no_request(wiki, watched, proxy, store, now):
    load(wiki, A=edits(now, 30, 8))
    sync(watched, store, ["A"], now)
    proxy.take()
    sync_week_old(watched, store, [wiki.page_id("A")], now)
    assert proxy.take() == []


@pytest.mark.parametrize("histories", [False, True])
def test_no_text_is_fetched_twice(wiki, watched, proxy, store, now, histories):
    load(wiki, A=edits(now, 30, 20, 9), B=edits(now, 30, 20, 3))
    assert sync(watched, store, "AB", now, histories)["B"] == prose(20)
    wiki.edit("A", prose("new"))
    assert sync(watched, store, "AB", now, histories) == {"A": prose(9), "B": prose(20)}
    sync(watched, store, "AB", now, histories=True)
    sent = texts_sent(proxy.take())
    assert len(sent) == len(set(sent)) == 7


def test_the_text_leaves_the_store_when_it_is_hidden_or_no_longer_needed(
    wiki, anonymous, store, now
):
    load(wiki, A=edits(now, 20, 3), B=edits(now, 20, 3))
    assert sync(anonymous, store, "AB", now) == {"A": prose(20), "B": prose(20)}
    wiki.hide("A", wiki.revisions("A")[-1]["revid"])
    assert sync(anonymous, store, "AB", now) == {"A": "", "B": prose(20)}
    assert not store.histories.stored_hashes(wiki.page_id("A"))
    sync(anonymous, store, "AB", now + 5 * DAY)
    assert not store.histories.stored_hashes(wiki.page_id("B"))
    assert not store.histories.recent.all_stamps()
