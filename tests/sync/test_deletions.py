from bot.common.durations import DAY
from bot.sync.pages import sync_pages
from bot.sync.retention import KEPT_DAYS, expire_articles
from bot.wiki.model import Roster
from tests.support.crawling import NOW, crawl, held, history, labels, load, prose

THREE = history(("Ann", "a"), ("Bob", "b"), ("Cy", "c"))


def test_hidden_text_and_names_leave_the_store_at_the_next_run(wiki, client, store):
    wiki.configure("$wgGroupPermissions['bot']['deletedtext'] = true;")
    wiki.configure("$wgGroupPermissions['bot']['deletedhistory'] = true;")
    wiki.configure("$wgGrantPermissions['basic'] += [ 'deletedtext' => 1, 'deletedhistory' => 1 ];")
    load(wiki, A=THREE, B=THREE)
    crawl(client, store, ["A", "B"])
    deleted = wiki.page_id("B")
    wiki.hide("A", wiki.revisions("A")[1]["revid"], "content|user")
    wiki.delete("B")
    crawl(client, store, ["A"])
    _, revisions, stored = held(store)["A"]
    assert labels(stored) == ["a", "c"]
    assert [revision.editor and revision.editor.name for revision in revisions] == [
        "Ann",
        None,
        "Cy",
    ]
    assert (store.pages.get(deleted), store.histories.stored_hashes(deleted)) == (None, set())


def test_a_shard_leaves_the_deletion_log_to_the_whole_run(wiki, anonymous, store):
    load(wiki, A=THREE)
    crawl(anonymous, store, ["A"])
    before = held(store)
    wiki.delete("A")
    sync_pages(anonymous, store, Roster((), {}), is_shard=True)
    assert held(store) == before != {}
    sync_pages(anonymous, store, Roster((), {}))
    assert held(store) == {}


def test_a_former_member_loses_hidden_text_at_once_and_the_rest_in_time(wiki, anonymous, store):
    load(wiki, A=THREE)
    crawl(anonymous, store, ["A"])
    page_id = wiki.page_id("A")
    wiki.edit("A", prose("d"))
    wiki.hide("A", wiki.revisions("A")[1]["revid"])
    sync_pages(anonymous, store, Roster((), {}))
    assert store.pages.get(page_id) is None
    for now, texts in [(NOW, 2), (NOW + KEPT_DAYS * DAY, 0)]:
        expire_articles(store, (), now)
        assert len(store.histories.stored_hashes(page_id)) == texts
