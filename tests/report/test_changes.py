from dataclasses import replace

from bot.report.memory import recall, remember
from bot.report.trend import TREND_POINTS
from bot.report.wikipages import wiki_pages
from bot.store.store import open_store
from tests.support.reports import (
    DAY,
    NOW,
    article,
    estimate,
    flaw,
    report_of,
    unread,
    without_history,
)

BEFORE = [article(n, prose_words=800) for n in range(1, 6)]


def edited(scored, **changes):
    return replace(scored, revision_id=scored.revision_id + 100, **changes)


def changes_between(before, after, **options):
    groups = report_of(after, report_of(before), now=NOW + DAY, **options).changes.groups
    return {name: [(i.title, i.detail) for i in group.items] for name, group in groups.items()}


def test_a_first_report_has_nothing_to_compare_with():
    assert report_of(BEFORE).changes is None


def test_edited_articles_improve_and_decline():
    better = edited(BEFORE[0], estimate=estimate("B"), prose_words=1200)
    worse = edited(BEFORE[1], estimate=estimate("Stub"), prose_words=40)
    assert changes_between(BEFORE, [better, worse, edited(BEFORE[2]), *BEFORE[3:]]) == {
        "Improved": [("Article 1", "estimated C → B, +400 words")],
        "Declined": [("Article 2", "estimated C → Stub, −760 words")],
    }


def test_a_rank_that_moves_as_histories_are_read_is_no_improvement():
    before = [*BEFORE[:3], without_history(BEFORE[3]), replace(BEFORE[4], history_rough=True)]
    after = [edited(BEFORE[4], quality=9.0), edited(BEFORE[3], quality=8.0), *BEFORE[:3]]
    assert changes_between(before, after) == {}


def test_finishing_a_first_reading_gives_what_one_whole_run_gives():
    partial = report_of([*BEFORE[:3], without_history(BEFORE[3]), unread(5)])
    assert report_of(BEFORE, partial).memory == report_of(BEFORE).memory


def test_an_edit_is_noticed_across_a_run_that_could_not_read_the_article():
    blind = report_of([*BEFORE[:4], unread(5)], report_of(BEFORE))
    assert blind.changes is None
    after = report_of([*BEFORE[:4], edited(BEFORE[4], estimate=estimate("B"))], blind)
    assert list(after.changes.groups) == ["Improved"]


def test_a_move_is_not_an_arrival():
    after = [article(1, "New name"), article(2, rated="B", importance=None), *BEFORE[2:4]]
    assert changes_between(BEFORE, [*after, article(6)]) == {
        "New to the project": [("Article 6", "")],
        "Re-rated": [("Article 2", "C → B, Mid → unrated")],
        "Renamed": [("New name", "")],
        "Left the project": [],
    }


def test_an_article_that_left_is_counted_and_named_only_if_it_is_known_to_exist():
    report = report_of(BEFORE[:3], report_of(BEFORE))
    assert report.departures == [4, 5]
    assert "Article 4" not in repr(report.memory)
    left = replace(report, departed={5: "Moved since"}).changes.groups["Left the project"]
    assert (left.count, [item.title for item in left.items]) == (2, ["Moved since"])


def test_a_new_method_is_no_change_in_the_articles():
    old = report_of([article(n, flaws=(flaw(),)) for n in (1, 2, 3)])
    trend = (replace(old.memory.trend[0], method="old"),)
    old = replace(old, memory=replace(old.memory, trend=trend))
    after = [edited(article(1), estimate=estimate("FA")), article(2, estimate=estimate("Stub"))]
    new = report_of([*after, unread(3)], old, now=NOW + DAY)
    assert (new.changes.edited, new.changes.groups, new.resolved) == (1, {}, [])
    assert [point.method for point in new.memory.trend] == ["old", ""]
    assert "15 January 2027\u00a0†" in wiki_pages(new, "Project:Report")[""]
    read_late = edited(article(3), estimate=estimate("FA"))
    assert report_of([*after, read_late], new, now=NOW + DAY).changes.groups == {}


def test_a_clock_that_was_ahead_leaves_nothing_in_the_future():
    first = report_of([article(1, flaws=(flaw(),))])
    ahead = report_of([edited(article(1))], first, now=NOW + 365 * DAY)
    report = report_of([edited(article(1))], ahead, now=NOW + DAY)
    assert [point.time for point in report.memory.trend] == [NOW, NOW + DAY]
    assert [task.time for task in report.resolved] == [NOW + DAY]


def test_a_clock_that_is_behind_does_not_erase_the_trend():
    first = report_of([article(1)])
    later = [edited(article(1), edited=NOW + DAY)]
    behind = report_of(later, first, now=NOW - 365 * DAY)
    assert [point.time for point in behind.memory.trend] == [NOW, NOW + DAY]


def test_changes_stand_until_revisions_or_ratings_differ_again(tmp_path):
    after = [*BEFORE, article(6)]
    second = report_of(after, report_of(BEFORE), now=NOW + DAY)
    with open_store(str(tmp_path), "testwiki") as store:
        assert recall(store, "Rivers") is None
        remember(store, second)
        assert recall(store, "Rivers") == second.memory
    third = report_of(reversed(after), second, now=NOW + 9 * DAY)
    assert third.memory == second.memory
    assert third.changes.since == NOW
    assert [(point.time, point.articles) for point in third.memory.trend] == [
        (NOW, 5),
        (NOW + DAY, 6),
    ]


def test_the_trend_is_bounded_and_reaches_back_to_the_first_report():
    report = None
    for week in range(200):
        report = report_of([article(1, revision_id=week + 1)], report, now=NOW + week * 7 * DAY)
    times = [point.time for point in report.memory.trend]
    assert len(times) <= TREND_POINTS
    assert times == sorted(set(times))
    assert (times[0], times[-1]) == (NOW, report.created)
