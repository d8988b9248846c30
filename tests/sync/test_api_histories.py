import itertools

import pytest

from bot.analysis.history.editors import Bots
from bot.common.budget import Budget
from bot.store.store import open_store
from bot.sync import listings, texts
from bot.sync.exports.seeding import seed_from_exports
from bot.sync.listings import CHECK_SECONDS
from bot.wiki.errors import WikiError
from bot.wiki.pace import Pace
from tests.support.crawling import (
    BOTS,
    NOW,
    crawl,
    held,
    history,
    labels,
    load,
    old_texts_sent,
    prose,
)
from tests.support.proxy import FAULTS, answering, api_error

THREE = history(("Ann", "a"), ("Bob", "b"), ("Cy", "c"))


@pytest.fixture
def from_scratch(anonymous, tmp_path):
    numbers = itertools.count()

    def run(titles):
        with open_store(str(tmp_path / str(next(numbers))), "test") as fresh:
            crawl(anonymous, fresh, titles)
            return held(fresh)

    return run


@pytest.fixture
def short_lists(monkeypatch):
    """Two revisions to a reply, as if the histories were long."""
    whole = listings.list_revisions
    monkeypatch.setattr(
        listings, "list_revisions", lambda c, page_id, at: whole(c, page_id, at | {"rvlimit": 2})
    )


def revision_id(wiki, title, label):
    return next(
        row["revid"]
        for row in wiki.revisions(title)
        if row["slots"]["main"]["content"] == prose(label)
    )


def test_only_texts_that_count_are_fetched_and_each_once(wiki, watched, proxy, store):
    edits = [("Ann", "a1"), ("Ann", "a2"), ("Vandal", "v"), ("Bob", "a2"), ("Cy", None)]
    load(wiki, A=history(*edits, (None, "h"), ("Di", "d"), ("Ed", "e")), B=THREE)
    assert crawl(watched, store, ["B", "A"]) == (["B", "A"], {})
    sent = proxy.take()
    assert old_texts_sent(sent) == ["a", "a2", "b", "d", "h"]
    assert sum(exchange.wants_old_text for exchange in sent) == 1
    _, revisions, stored = held(store)["A"]
    assert labels(stored) == ["a2", "d", "e", "h"]
    assert (revisions[4].sha1, revisions[5].editor) == (None, None)


def test_with_nothing_changed_there_is_one_request_for_50_articles(wiki, watched, proxy, store):
    titles = [f"T{number}" for number in range(60)]
    load(wiki, **dict.fromkeys(titles, THREE[:1]))
    crawl(watched, store, titles)
    proxy.take()
    assert crawl(watched, store, titles) == (titles, {})
    asked = [exchange.params.get("prop") or exchange.params["list"] for exchange in proxy.take()]
    assert asked == ["info", "info", "logevents"]


def test_edits_to_many_articles_are_caught_up_together(wiki, watched, proxy, store, from_scratch):
    titles = list("ABCDE")
    load(wiki, **dict.fromkeys(titles, THREE))
    crawl(watched, store, titles)
    for title in titles:
        wiki.edit(title, prose("d"))
    for title in "AB":
        wiki.edit(title, prose("e"), "Ed")
    proxy.take()
    crawl(watched, store, titles)
    sent = proxy.take()
    assert not any(exchange.is_listing for exchange in sent)
    assert old_texts_sent(sent) == ["d", "d"]
    assert held(store) == from_scratch(titles)


def test_a_new_bot_needs_no_new_list(wiki, watched, proxy, store):
    load(wiki, A=history(("Tidy", "t"), ("Newbot", "n"), ("Ann", "a")))
    both = Bots(frozenset({"Tidy", "Newbot"}), by_convention=False)
    crawl(watched, store, ["A"], bots=both)
    proxy.take()
    crawl(watched, store, ["A"])
    sent = proxy.take()
    assert old_texts_sent(sent) == ["t"]
    assert not any(exchange.is_listing for exchange in sent)


@pytest.mark.parametrize("stop_at", range(2, 10))
def test_a_stop_keeps_what_was_fetched(
    wiki, watched, proxy, store, short_lists, monkeypatch, stop_at
):
    monkeypatch.setattr(texts, "BATCH_BYTES", 200)
    load(wiki, A=history(*((f"Editor{n}", n) for n in range(7))))
    budget = Budget()
    proxy.take()
    proxy.once(lambda _: len(proxy.exchanges) == stop_at, budget.stop)
    crawl(watched.within(budget), store, ["A"])
    assert budget.stopped
    assert crawl(watched, store, ["A"]) == (["A"], {})
    assert old_texts_sent(proxy.exchanges) == list("012345")
    listed_from_the_start = [
        exchange
        for exchange in proxy.exchanges
        if exchange.is_listing and not {"rvstartid", "rvcontinue"} & exchange.params.keys()
    ]
    assert len(listed_from_the_start) == 1
    assert len(held(store)["A"][1]) == 7


def test_full_replies_are_continued(wiki, watched, store, from_scratch):
    titles = list("ABCDEF")
    load(wiki, **dict.fromkeys(titles, history(*((name, name * 900) for name in "XYZ"))))
    expected = from_scratch(titles)
    wiki.configure("$wgAPIMaxResultSize = 3000;")
    assert crawl(watched, store, titles) == (titles, {})
    assert held(store) == expected


def test_the_periodic_check_finds_what_no_log_tells(wiki, watched, proxy, store, from_scratch):
    load(wiki, A=THREE)
    crawl(watched, store, ["A"])
    before = held(store)
    wiki.sql("UPDATE revision SET rev_deleted = 9 WHERE rev_id = ?", revision_id(wiki, "A", "b"))
    wiki.rename_user("Ann", "Renamed user 1")
    load(wiki, A=history(("Founder", "f"), start=1_000_000_000))
    crawl(watched, store, ["A"], NOW + CHECK_SECONDS - 1)
    assert held(store) == before
    proxy.take()
    crawl(watched, store, ["A"], NOW + CHECK_SECONDS)
    assert old_texts_sent(proxy.take()) == ["f"]
    _, revisions, stored = held(store)["A"]
    assert labels(stored) == ["a", "c", "f"]
    assert revisions[1].editor.name == "Renamed user 1"
    assert held(store) == from_scratch(["A"])


def test_periodic_checks_wait_for_every_missing_history(wiki, watched, store):
    load(wiki, Old=THREE, New=THREE)
    crawl(watched, store, ["Old"])
    assert crawl(watched, store, ["Old", "New"], NOW + CHECK_SECONDS) == (["New", "Old"], {})


def test_an_unfinished_check_leaves_the_history_whole(wiki, watched, proxy, store, short_lists):
    load(wiki, A=THREE)
    crawl(watched, store, ["A"])
    before, budget = held(store), Budget()
    proxy.once(lambda exchange: exchange.is_listing, budget.stop)
    crawl(watched.within(budget), store, ["A"], NOW + CHECK_SECONDS)
    assert budget.stopped
    assert held(store) == before


@pytest.mark.parametrize("moment", ["is_listing", "wants_old_text"])
@pytest.mark.parametrize("change", ["edit", "move", "delete", "hide"])
def test_a_change_during_the_run(wiki, watched, proxy, store, from_scratch, moment, change):
    load(wiki, A=THREE, B=THREE)
    changes = {
        "edit": lambda: wiki.edit("A", prose("d")),
        "move": lambda: wiki.move("A", "Z"),
        "delete": lambda: wiki.delete("A"),
        "hide": lambda: wiki.hide("A", revision_id(wiki, "A", "b")),
    }
    proxy.once(lambda exchange: getattr(exchange, moment), changes[change])
    completed, failed = crawl(watched, store, ["A", "B"])
    assert sorted(completed) == (["B"] if change == "delete" else ["A", "B"])
    assert list(failed) == (["A"] if change == "delete" else [])
    crawl(watched, store, ["A", "B", "Z"])
    assert held(store) == from_scratch(["A", "B", "Z"])


def test_text_that_the_wiki_has_lost_is_left_out(wiki, watched, store):
    load(wiki, A=THREE)
    content = "(SELECT slot_content_id FROM slots WHERE slot_revision_id = ?)"
    lost = revision_id(wiki, "A", "b")
    wiki.sql(f"UPDATE content SET content_address = 'tt:999' WHERE content_id = {content}", lost)
    assert crawl(watched, store, ["A"]) == (["A"], {})
    assert labels(held(store)["A"][2]) == ["a", "c"]


@pytest.mark.parametrize("fault", [api_error("internal_api_error_Exception"), answering(500)])
@pytest.mark.parametrize("step", ["current text", "list", "old text"])
def test_one_bad_article_does_not_stop_the_rest(
    wiki, watched, proxy, store, monkeypatch, fault, step
):
    monkeypatch.setattr(Pace, "hold", lambda *_: None)
    load(wiki, A=THREE, B=THREE, C=THREE)
    page_id, old_id = str(wiki.page_id("B")), str(revision_id(wiki, "B", "a"))

    def is_spoilt(exchange):
        if step == "old text":
            return old_id in exchange.params.get("revids", "").split("|")
        is_step = exchange.is_listing if step == "list" else exchange.wants_text
        return is_step and page_id in exchange.params.get("pageids", "").split("|")

    proxy.interfere = lambda exchange: fault if is_spoilt(exchange) else None
    completed, failed = crawl(watched, store, list("ABC"))
    assert (sorted(completed), list(failed)) == (["A", "C"], ["B"])


def test_an_outage_ends_the_crawl_and_loses_nothing(wiki, watched, proxy, store, monkeypatch):
    monkeypatch.setattr(Pace, "hold", lambda *_: None)
    load(wiki, A=THREE, B=THREE)
    proxy.interfere = lambda _: any(e.wants_old_text for e in proxy.exchanges) and FAULTS["503"]
    with pytest.raises(WikiError, match="HTTP 503"):
        crawl(watched, store, ["A", "B"])
    proxy.interfere = lambda _: None
    proxy.take()
    assert crawl(watched, store, ["A", "B"]) == (["A", "B"], {})
    assert not any(exchange.is_listing for exchange in proxy.take())


def test_a_history_past_the_limit_is_skipped_and_not_listed_again(
    wiki, watched, proxy, store, short_lists, monkeypatch
):
    for module in ("bot.sync.listings", "bot.analysis.history.selection"):
        monkeypatch.setattr(f"{module}.MAX_REVISIONS", 3)
    load(wiki, A=history(*((f"Editor{n}", n) for n in range(9))))
    for lists in (2, 0):
        assert "more than 3 revisions" in crawl(watched, store, ["A"])[1]["A"]
        assert sum(exchange.is_listing for exchange in proxy.take()) == lists


def test_a_seeded_store_is_caught_up_and_its_gaps_filled(
    wiki, watched, proxy, store, from_scratch, tmp_path
):
    load(wiki, Same=THREE, Edited=THREE, Damaged=history(("Ann", "x"), ("Bob", "y"), ("Cy", "z")))
    export = tmp_path / "export.xml"
    export.write_text(wiki.maintenance("dumpBackup", "--full", "--quiet").replace(prose("y"), ""))
    for editor, label in [("Di", "d"), ("Ed", "e")]:
        wiki.edit("Edited", prose(label), editor)
    titles = ["Same", "Edited", "Damaged"]
    seed_from_exports(store, [export], map(wiki.page_id, titles), BOTS, Budget())
    proxy.take()
    crawl(watched, store, titles)
    assert old_texts_sent(proxy.take()) == ["d", "y"]
    assert held(store) == from_scratch(titles)


@pytest.mark.parametrize("titles", [["A"], ["A", "B"]])
def test_edited_articles_are_caught_up_before_any_periodic_check(
    wiki, watched, proxy, store, from_scratch, short_lists, titles
):
    load(wiki, **dict.fromkeys(titles, THREE))
    crawl(watched, store, titles)
    wiki.rename_user("Ann", "Renamed user 1")

    def edit_all(label):
        for title in titles:
            wiki.edit(title, prose(label))

    edit_all("d")
    budget = Budget()
    proxy.once(lambda sent: sent.is_listing and "rvstartid" not in sent.params, budget.stop)
    crawl(watched.within(budget), store, titles, NOW + CHECK_SECONDS)
    assert budget.stopped
    assert [len(revisions) for _, revisions, _ in held(store).values()] == [4] * len(titles)

    edit_all("e")  # an article that is edited before every run is checked all the same
    assert crawl(watched, store, titles, NOW + CHECK_SECONDS) == (titles, {})
    assert held(store) == from_scratch(titles)
