import pytest

from bot.common.durations import DAY
from bot.sync.quotations import WATCHED_FOR, hidden_quotations, note_quotations, watch_quotations
from bot.sync.visibility import checking_visibility
from tests.support.crawling import NOW, crawl, held, history, load, prose
from tests.support.proxy import api_error


@pytest.fixture
def revision_ids(wiki, anonymous, store):
    """Those of a crawled article, oldest first. The second has hidden text."""
    load(wiki, A=history(("Ann", "a"), ("Bob", None), ("Cy", "c"), ("Di", "d")))
    crawl(anonymous, store, ["A"])
    return [revision["revid"] for revision in wiki.revisions("A")][::-1]


def suppress(wiki, revision_id, bits):
    wiki.sql("UPDATE revision SET rev_deleted = ? WHERE rev_id = ?", bits | 8, revision_id)


def test_a_suppressed_name_is_not_given_and_leaves_the_store(wiki, anonymous, store, revision_ids):
    before = held(store)
    with checking_visibility(anonymous, store) as visibility:
        assert len(visibility.names(revision_ids)) == 4
    assert held(store) == before  # what was known to be hidden is no news

    suppress(wiki, revision_ids[2], 4)
    with checking_visibility(anonymous, store) as visibility:
        assert revision_ids[2] not in visibility.names(revision_ids)
    assert "Cy" not in repr(store.histories.revisions.get(wiki.page_id("A")))


def test_a_quoted_revision_is_watched_from_its_replacement_for_half_a_year(
    wiki, watched, proxy, store, revision_ids
):
    def watch(now):
        """Gives the number of requests."""
        proxy.take()
        with checking_visibility(watched, store) as visibility:
            watch_quotations(visibility, store, now)
        return len(proxy.take())

    note_quotations(store, {(wiki.page_id("A"), revision_ids[-1]): ["Report/Worklist/1"]}, NOW)
    later = NOW + 400 * DAY
    assert watch(later) == 0
    wiki.edit("A", prose("e"))
    crawl(watched, store, ["A"])
    assert [watch(later + age) for age in (0, DAY, WATCHED_FOR, WATCHED_FOR + DAY)] == [1, 1, 1, 0]
    assert hidden_quotations(store) == []


def test_a_wiki_that_does_not_answer_has_hidden_nothing(wiki, watched, proxy, store, revision_ids):
    note_quotations(store, {(wiki.page_id("A"), revision_ids[0]): ["Report"]}, NOW)
    suppress(wiki, revision_ids[0], 1)
    for fault, notices in [(api_error("internal_api_error_Exception"), 0), (None, 1)]:
        proxy.interfere = lambda _, fault=fault: fault
        with checking_visibility(watched, store) as visibility:
            watch_quotations(visibility, store, 0)
        assert len(hidden_quotations(store)) == notices
