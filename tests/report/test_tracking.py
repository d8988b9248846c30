"""Which tasks count as resolved, and for how long."""

import random
import re
from dataclasses import replace

import pytest

from bot.report.model import Baseline, Drive, Preferences
from bot.report.wikipages import wiki_pages
from tests.support.reports import DAY, NOW, article, flaw, report_of, without_history

A, B, C = (flaw(text, section_number=n, anchor=text) for n, text in enumerate("ABC", 1))
HOME = "Project:Report"


def revised(revision, *flaws, **changes):
    return article(1, revision_id=revision, flaws=flaws, **{"footnotes": 4} | changes)


def resolved_between(old, new, **options):
    return [task.key for task in report_of([new], report_of([old]), **options).resolved]


@pytest.mark.parametrize(
    "after",
    [
        pytest.param((B,), id="fixed"),
        pytest.param((B, C), id="fixed, and another is added elsewhere"),
        pytest.param((B, replace(A, kind="bare-url", key="0" * 10)), id="cited with a bare URL"),
    ],
)
def test_a_task_that_an_edit_removed_is_resolved(after):
    assert resolved_between(revised(1, A, B), revised(2, *after)) == [A.key]


@pytest.mark.parametrize(
    "after",
    [
        pytest.param(revised(1), id="no edit"),
        pytest.param(revised(2, replace(A, key=C.key)), id="reworded"),
        pytest.param(revised(2, replace(A, key=C.key, section_number=7)), id="reworded, moved"),
        pytest.param(revised(2, replace(A, key=C.key, anchor="New")), id="reworded, retitled"),
        pytest.param(revised(2, replace(C, other_keys=(A.key,))), id="merged or tagged"),
        pytest.param(revised(2, replace(A, key=C.key, kind="not-in-source")), id="miscited"),
        pytest.param(revised(2, flaw(kind="no-references", section_number=None)), id="eclipsed"),
        pytest.param(revised(2, replace(A, key=C.key, kind="source-lead")), id="given a lead"),
        pytest.param(revised(2, replace(A, key=C.key, kind="cleanup-tag")), id="reworded, tagged"),
        pytest.param(revised(2, footnotes=1), id="stripped of its footnotes"),
        pytest.param(revised(2, words=1), id="blanked"),
        pytest.param(revised(2, rated="Start"), id="rated lower"),
    ],
)
def test_a_task_that_vanished_without_a_repair_is_not(after):
    assert resolved_between(revised(1, A), after) == []


@pytest.mark.parametrize(
    ("uncited", "resolved"),
    [
        pytest.param((0, 3, 2), [], id="reworded"),
        pytest.param((0, 3, 0), [], id="reworded, and another section cited"),
        pytest.param((0, 2, 2), [A.key], id="cited or removed"),
        pytest.param((0, 3, 0, 2), [A.key], id="cited, below a new section"),
    ],
)
def test_an_uncited_passage_is_resolved_only_by_fewer_uncited_sentences(uncited, resolved):
    old, new = revised(1, A, uncited_sentences=(0, 3, 2)), revised(2, uncited_sentences=uncited)
    assert resolved_between(old, new) == resolved


def test_taking_a_tag_off_an_uncited_passage_resolves_nothing():
    tag = replace(A, kind="cleanup-tag", key=B.key, other_keys=(A.key,))
    old = revised(1, tag, uncited_sentences=(0, 3))
    assert resolved_between(old, revised(2, A, uncited_sentences=(0, 3))) == []
    assert resolved_between(old, revised(2, A, uncited_sentences=(0, 2))) == [B.key]


def test_updating_an_uncited_sentence_resolves_only_its_being_outdated():
    outdated = replace(A, kind="outdated", key=B.key)
    assert resolved_between(revised(1, outdated, A), revised(2, replace(A, key=C.key))) == [B.key]


def test_a_passage_that_only_grew_takes_no_other_tasks_place():
    neighbour, grown = replace(A, key=B.key), replace(A, other_keys=(C.key,))
    assert resolved_between(revised(1, neighbour, A), revised(2, grown)) == [B.key]


def test_a_task_dismissed_by_any_of_its_keys_is_not_resolved():
    old = revised(1, replace(A, other_keys=(B.key,)))
    preferences = Preferences(dismissed=frozenset({B.key}))
    assert resolved_between(old, revised(2), preferences=preferences) == []


def test_citing_the_quoted_sentence_counts_though_part_of_its_passage_is_left():
    old, rest = replace(A, other_keys=(B.key,)), replace(A, key=B.key)
    assert resolved_between(revised(1, old), revised(2, rest)) == [A.key]


@pytest.mark.parametrize("after", [without_history(revised(2)), revised(2, history_rough=True)])
def test_losing_a_signal_hides_only_the_tasks_that_rest_on_it(after):
    assert resolved_between(revised(1, A, flaw(kind="unreviewed-passage")), after) == [A.key]


def test_what_was_resolved_stays_for_thirty_days_unless_the_edit_is_undone():
    report = report_of([revised(2, C)], report_of([revised(1, A, B, C)]))
    for days, flaws, expected in [
        (1, [C], "AB"),
        (2, [B, C], "A"),
        (30, [B], "AC"),
        (31, [B], "C"),
    ]:
        report = report_of([revised(days + 2, *flaws)], report, now=NOW + days * DAY)
        assert {t.key for t in report.resolved} == {flaw(text).key for text in expected}
    assert "Special:Diff/4/32" in wiki_pages(report, HOME)["Resolved"]


@pytest.mark.parametrize("seed", range(5))
def test_every_fix_is_counted_once_however_the_runs_fall(seed):
    chance = random.Random(seed)
    tasks = [flaw(f"{n}", section_number=chance.randrange(3)) for n in range(25)]
    report, fixed = report_of([revised(1, *tasks)]), []
    for revision in range(2, 20):
        fixed.append(tasks.pop(chance.randrange(len(tasks))).key)
        for _ in range(chance.randrange(3)):
            report = report_of([revised(revision, *tasks)], report, now=NOW + revision * DAY)
    report = report_of([revised(19, *tasks)], report, now=NOW + 20 * DAY)
    assert sorted(task.key for task in report.resolved) == sorted(fixed)


def test_a_drive_counts_tasks_citations_and_ratings_from_its_start_however_long_it_lasts():
    start = Baseline(2, 700, None, footnotes=4)
    drive = Preferences(drive=Drive("Project:Drive", NOW + DAY, (1,), {1: start}))
    report = report_of([revised(1, A, B, C, rated="Stub")], preferences=drive)
    for days, state in [
        (2, revised(2, B, C, rated="Stub")),  # fixed before the start, and seen after it
        (3, revised(3, C, rated="Start")),
        (90, revised(4, rated="C", footnotes=11, prose_words=800)),
    ]:
        report = report_of([state], report, now=NOW + days * DAY, preferences=drive)
    tiles = re.findall(r'">([^<]+)</div>(\w[^<]+)</div>', wiki_pages(report, HOME)["Drive"])
    assert tiles[:4] == [
        ("2", "Tasks resolved"),
        ("+7", "Citations added"),
        ("1", "Ratings raised"),
        ("+100", "Words added"),
    ]
    assert len(report.resolved) == 1
