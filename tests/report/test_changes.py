from dataclasses import replace

from bot.report.changes import TREND_POINTS
from bot.report.memory import recall, remember
from bot.report.model import Preferences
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

BEFORE = [article(n) for n in range(1, 6)]


def edited(scored, **changes):
    return replace(scored, revision_id=scored.revision_id + 100, **changes)


def changes_between(before, after, **options):
    groups = report_of(after, report_of(before), now=NOW + DAY, **options).changes.groups
    return {name: [(i.title, i.detail) for i in group.items] for name, group in groups.items()}


def test_a_first_report_has_nothing_to_compare_with():
    assert report_of(BEFORE).changes is None


def test_edited_articles_improve_and_decline():
    better = edited(BEFORE[0], estimate=estimate("B"), words=900)
    worse = edited(BEFORE[1], estimate=estimate("Stub"), words=40)
    assert changes_between(BEFORE, [better, worse, edited(BEFORE[2]), *BEFORE[3:]]) == {
        "Improved": [("Article 1", "estimated C → B, +400 words")],
        "Declined": [("Article 2", "estimated C → Stub, −460 words")],
    }


def test_an_article_that_was_only_overtaken_has_not_declined():
    after = [edited(BEFORE[4], quality=9.0, words=520), *BEFORE[:4]]
    assert changes_between(BEFORE, after) == {"Improved": [("Article 5", "+20 words")]}


def test_a_revision_that_changes_no_text_moves_nothing():
    after = [edited(BEFORE[4], quality=9.0), *BEFORE[:4]]
    assert changes_between(BEFORE, after) == {}


def test_reading_a_history_is_not_an_improvement():
    before = [*BEFORE[:4], without_history(BEFORE[4])]
    after = [edited(BEFORE[4], quality=9.0, words=520), *BEFORE[:4]]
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
        "Renamed": [("New name", "was Article 1")],
        "Left the project": [("Article 5", "")],
    }


def test_only_a_flaw_that_an_edit_removed_is_resolved():
    before = [article(n, flaws=(flaw(f"Passage {n}"),)) for n in range(1, 6)]
    after = [
        edited(before[0], flaws=()),
        edited(before[1], flaws=(flaw("Reworded, still uncited"),)),
        edited(before[2], flaws=()),  # dismissed
        replace(before[3], flaws=()),
        edited(without_history(before[4]), flaws=()),
    ]
    preferences = Preferences(dismissed=frozenset({before[2].flaws[0].key}))
    assert changes_between(before, after, preferences=preferences) == {
        "Resolved": [("Article 1", "Uncited passages")]
    }


def test_a_flaw_that_vanished_without_a_repair_is_not_resolved():
    def of_kind(*kinds):
        return tuple(flaw(kind=kind) for kind in kinds)

    before = [
        article(1, flaws=of_kind("few-references", "uncited-passage")),
        article(2, flaws=of_kind("uncited-passage")),
        article(3, rated="B", flaws=of_kind("single-author")),
        article(4, flaws=of_kind("no-references")),
    ]
    after = [
        edited(before[0], flaws=of_kind("no-references")),
        edited(before[1], words=1, flaws=()),
        edited(article(3, rated="C")),
        edited(before[3], flaws=of_kind("one-source")),
    ]
    assert changes_between(before, after)["Resolved"] == [("Article 4", "No references")]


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
