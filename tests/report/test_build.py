import random

import pytest

from bot.analysis.quality.model import Agreement
from bot.report.choosing import neediest
from bot.report.model import Community, Coverage, Preferences
from bot.report.pages.trust import agreement_sentence
from bot.report.standings import percentiles
from tests.support.reports import (
    article,
    editor,
    flaw,
    report_of,
    unread,
    varied_articles,
    without_history,
)


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([], []),
        ([None, 3.0], [None, 100]),
        ([0.1, None, 9.0, 0.2], [0, None, 100, 50]),
        ([0.0, 0.0, 0.0, 0.0, 5.0], [0, 0, 0, 0, 100]),
    ],
)
def test_a_percentile_is_the_share_of_the_others_that_a_score_beats(scores, expected):
    assert percentiles(scores) == expected


def test_coverage_counts_each_signal_apart():
    articles = [article(1), without_history(article(2)), article(3, support=None), unread(4)]
    assert report_of(articles).coverage == Coverage(members=4, text=3, history=2, support=2)


def test_fix_first_names_each_article_once_and_makes_room_for_other_kinds():
    common = [
        article(n, flaws=(flaw(f"a{n}", priority=100 - n), flaw(f"b{n}", priority=99.5 - n)))
        for n in range(1, 21)
    ]
    rare = article(21, flaws=(flaw(kind="bare-url", priority=0.1),))
    first = report_of([*common, rare]).fix_first
    assert [found.row.article.member.page_id for found in first] == [1, 21, *range(2, 10)]
    assert first[0].flaw.passage == "a1"


def test_living_people_get_their_share_of_fix_first_and_no_more():
    def places(living):
        kinds = ("no-references", "uncited-passage", "dead-link", "one-source")
        articles = [
            article(n, living_person=n <= living, flaws=(flaw(kind=kinds[n % 4], priority=1 / n),))
            for n in range(1, 1001)
        ]
        first = report_of(articles).fix_first
        assert len(first) == 10
        return sum(found.row.article.living_person for found in first)

    assert [places(living) for living in (150, 600, 1000)] == [3, 6, 10]


def test_one_article_does_not_crowd_the_others_out_of_a_kind():
    loud = article(1, flaws=tuple(flaw(f"loud {n}", priority=9 - n) for n in range(5)))
    soft = article(2, flaws=(flaw("soft", priority=0.1),))
    (kind,) = report_of([loud, soft], suggestions_per_kind=3).kinds
    assert (kind.count, kind.articles) == (6, 2)
    assert [found.flaw.passage for found in kind.shown] == ["loud 0", "loud 1", "soft"]


@pytest.mark.parametrize("seed", range(5))
def test_the_most_pressing_suggestion_of_all_comes_first(seed):
    articles = list(varied_articles(random.Random(seed).randint(5, 300), seed))
    report = report_of(articles)
    flaws = [each for scored in articles for each in scored.flaws]
    assert report.fix_first[0].flaw.priority == max(each.priority for each in flaws)
    assert report.suggestion_count == len(flaws)
    assert sum(report.ratings.values()) == len(articles)


def test_a_cap_keeps_the_weak_and_the_important_in_rank_order():
    articles = [article(n, importance="Top" if n == 6 else "Low") for n in range(1, 11)]
    kept = neediest(report_of([*articles, unread(11)]).rows, 3)
    assert [row.article.rank for row in kept] == [6, 9, 10]


def test_editors_are_listed_only_on_request():
    assert report_of([article(1)], editors=[editor("Ana")]).editors is None


def test_editors_to_invite_are_registered_willing_and_new_to_the_project():
    names = ["Ana", "Member", "Shy", "192.0.2.7", "2001:DB8::1", "~2026-12345-67", "en>Far"]
    editors = list(map(editor, [*names, "Renamed user 4f2", "Bo"]))
    preferences = Preferences(community=Community(frozenset({"Member"}), frozenset({"Shy"})))
    invited = report_of([article(1)], editors=editors, preferences=preferences).editors
    assert [scored.editor.name for scored in invited] == ["Ana", "Bo"]


@pytest.mark.parametrize(
    ("ours", "length", "phrases"),
    [
        (0.85, 0.70, ["agrees closely", "(0.85,", "better than", "(0.70)"]),
        (0.45, 0.60, ["agrees fairly well", "worse than"]),
        (-0.20, -0.21, ["does not agree", "about the same as"]),
        (float("nan"), 0.5, ["Too few"]),
    ],
)
def test_agreement_is_told_frankly(ours, length, phrases):
    sentence = agreement_sentence(Agreement(40, ours, length, None, None))
    assert [phrase for phrase in phrases if phrase not in sentence] == []
