"""Long histories on a real wiki: rough for all first, and exact in the end."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.common.budget import Budget
from bot.common.records import Member
from bot.store.store import open_store
from bot.sync import texts
from bot.sync.exports.loading import load_exports
from bot.sync.histories import refine_histories, sync_histories
from bot.sync.pages import sync_pages
from bot.wiki.members import resolve_titles
from tests.support.crawling import BOTS, NOW, attributions, crawl, held, load, long_history

TITLES = ["A", "B"]


@pytest.fixture
def ids(wiki, monkeypatch):
    monkeypatch.setattr("bot.store.texts._CHUNK_CHARACTERS", 30_000)
    load(wiki, **{title: long_history(random.Random(title), 200) for title in TITLES})
    return [wiki.page_id(title) for title in TITLES]


def sketch(client, store, ids):
    sync_pages(client, store, resolve_titles(client, [Member(0, title) for title in TITLES]))
    sync_histories(client, store, ids, BOTS, NOW)


def scorable(store, ids):
    return store.histories.versions(store.pages.revision_ids(ids), BOTS)


def test_any_stops_and_edits_end_in_what_a_dump_gives_and_fetch_no_text_twice(
    wiki, watched, proxy, store, ids, tmp_path
):
    sketch(watched, store, ids)
    assert len(scorable(store, ids)) == 2
    assert all(30 < len(store.histories.stored_hashes(page_id)) <= 50 for page_id in ids)
    for turn in range(3):
        before, budget = scorable(store, ids), Budget()
        proxy.once(lambda exchange: exchange.wants_old_text, budget.stop)
        crawl(watched.within(budget), store, TITLES)
        assert scorable(store, ids).keys() == before.keys()
        assert scorable(store, ids) != before, "new texts must bring new scores"
        wiki.edit("A", f"{wiki.text('A')}\nA sentence of turn {turn}.", f"Late {turn}")
    assert crawl(watched, store, TITLES)[1] == {}
    sent = Counter(revision for exchange in proxy.exchanges for revision in exchange.texts())
    assert max(sent.values()) == 1

    export = tmp_path / "export.xml"
    export.write_text(wiki.maintenance("dumpBackup", "--full", "--quiet"))
    with open_store(str(tmp_path / "dump"), "test") as dumped:
        load_exports(dumped, [export], TITLES, BOTS, Budget(), None)
        assert attributions(store, watched.info) == attributions(dumped, watched.info) != {}
    live_chunks = sum(map(bool, (c for i in ids for c in store.histories.contents.get(i))))
    assert len(store.histories.chunks.all_stamps()) == live_chunks


@pytest.mark.parametrize("important", [0, 1])
def test_the_important_article_is_refined_first(watched, proxy, store, ids, monkeypatch, important):
    sketch(watched, store, ids)
    monkeypatch.setattr(texts, "BATCH_BYTES", 10_000)
    before, budget = {i: store.histories.stored_hashes(i) for i in ids}, Budget()
    proxy.once(lambda exchange: exchange.wants_old_text, budget.stop)
    weights = dict.fromkeys(ids, 1) | {ids[important]: 8}
    refine_histories(watched.within(budget), store, weights, watched.info, BOTS, NOW)
    assert [i for i in ids if store.histories.stored_hashes(i) != before[i]] == [ids[important]]


def test_a_text_hidden_during_refinement_is_left_out(wiki, watched, proxy, store, ids):
    sketch(watched, store, ids)
    stored = store.histories.stored_hashes(ids[0])
    revisions = store.histories.revisions.get(ids[0])
    copies = Counter(revision.sha1 for revision in revisions)
    hidden = [r for r in revisions[50:60] if r.sha1 not in stored and copies[r.sha1] == 1]
    assert hidden
    for revision in hidden:
        wiki.hide("A", revision.revision_id)
    assert refine_histories(watched, store, dict.fromkeys(ids, 1), watched.info, BOTS, NOW) == {}
    assert held(store)["A"][2].keys().isdisjoint(revision.sha1 for revision in hidden)


@pytest.mark.parametrize("seconds", [0, 60])
def test_histories_stored_by_other_code_need_no_request(watched, proxy, store, ids, seconds):
    crawl(watched, store, TITLES)
    for page_id, head in store.histories.heads.get_many(ids).items():
        store.histories.heads.put(page_id, replace(head, complete_for="an earlier version"))
    proxy.take()
    sync_histories(watched.within(Budget(seconds)), store, ids, BOTS, NOW)
    assert (sorted(held(store)), proxy.take()) == (TITLES, [])
