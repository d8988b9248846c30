from dataclasses import replace

import numpy as np
import pytest

from bot.analysis.quality.grading import grade
from bot.analysis.quality.metrics import spearman
from bot.analysis.quality.model import ESTIMATED_CLASSES
from bot.analysis.quality.standards import standards_for
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, copies, signals
from tests.support.graded import project, quality, unrated


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
def test_the_text_alone_ranks_a_project_without_ratings(wiki):
    texts = [STUB, article(3, cited=False), article(3), article(9)]
    scores = quality([signals(text, wiki) for text in texts], wiki=wiki)
    assert scores == sorted(set(scores))


def test_a_missing_history_neither_helps_nor_harms():
    plain = signals(article(2))
    known = [replace(plain, history=1000.0 + 200 * step) for step in range(12)]
    *scores, missing = quality([*known, plain])
    assert scores == sorted(set(scores))
    assert missing == pytest.approx(np.mean(scores), abs=1e-5)
    assert missing == quality([plain])[0]


def test_reading_the_longest_histories_first_gives_them_no_lead():
    articles = unrated(project()[0])
    partly = [one if one.structure.sections > 1 else replace(one, history=None) for one in articles]
    gain = np.subtract(quality(partly), quality([replace(a, history=None) for a in articles]))
    assert gain.any()
    assert gain.mean() == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("signal", ["history", "editors", "support"])
def test_the_ratings_teach_what_the_project_values(signal):
    articles, anchors = project(**{signal: 1.5})
    ratings = [one.rating for one in articles]
    fitted, usual = quality(articles, anchors), quality(unrated(articles), anchors)
    assert spearman(fitted, ratings) > spearman(usual, ratings) + 0.1


def test_a_signal_that_tells_nothing_gets_next_to_no_weight():
    gains = []
    for seed in range(10):
        articles, anchors = project(seed=seed)
        for found in grade(articles, ENGLISH, anchors)[0][:20]:
            parts = found.why().parts
            gains.append(
                sum(p.points for p in parts if p.name in ("Related ratings", "Checked facts"))
            )
    assert np.abs(gains).mean() < 0.01


def test_without_ratings_support_has_no_weight():
    articles = unrated(project()[0])
    unchecked = [replace(one, facts_supported=0, facts_checked=0) for one in articles]
    assert quality(articles) == quality(unchecked)


def test_a_few_checked_facts_move_the_score_little():
    articles, _ = project(support=1.5)

    def score(checked):
        first = replace(articles[0], facts_supported=0, facts_checked=checked)
        return quality([first, *articles[1:]])[0]

    assert 0 < score(0) - score(2) < 0.1 < 0.5 < score(0) - score(200)


@pytest.mark.parametrize("seed", range(5))
def test_an_articles_own_rating_has_no_part_in_its_score_or_its_estimate(seed):
    """Anchors, weights and cuts are all being learnt here, and it does reach the other articles."""
    articles, anchors = project(seed=seed, history=0.6, editors=1, support=0.6)
    results = []
    for rating in (None, "Stub", "C", "A", "FA"):
        articles[seed] = replace(articles[seed], assessed_class=rating)
        results.append(grade(articles, ENGLISH, anchors)[0])
    own = {(grades[seed].quality, grades[seed].estimate) for grades in results}
    assert len(own) == 1
    names = {part.name for part in results[0][seed].why().parts}
    assert names >= {"History", "Related ratings", "Checked facts"}
    assert len({tuple(found.quality for found in grades) for grades in results}) == len(results)
    assert results[0][seed].estimate.cuts != standards_for(ENGLISH).cuts


def test_ratings_given_at_random_show_no_agreement():
    """Each pair of articles has its own editor, so a leak through editors would show plainly."""
    articles, anchors = project(600, pairs=True)
    ratings = np.random.default_rng(0).choice(ESTIMATED_CLASSES, len(articles))
    articles = [replace(a, assessed_class=r) for a, r in zip(articles, ratings, strict=True)]
    assert abs(grade(articles, ENGLISH, anchors)[1].quality) < 0.1


def test_the_order_of_articles_does_not_matter():
    articles, _ = project(history=1)
    assert quality(articles[::-1])[::-1] == pytest.approx(quality(articles), abs=2e-6)


def test_too_few_or_too_uniform_ratings_change_nothing():
    few, anchors = project(25, history=1.5, editors=1.5)
    assert quality(few, anchors) == quality(unrated(few))
    uniform = [replace(one, assessed_class="Stub") for one in project()[0]]
    assert quality(uniform) == quality(unrated(uniform))
    assert grade(uniform, ENGLISH)[1] is None


def test_identical_articles_with_different_ratings_get_finite_scores():
    plain = copies(signals(STUB, history=0.0), 60)
    ratings = ESTIMATED_CLASSES * 10
    articles = [replace(a, assessed_class=r) for a, r in zip(plain, ratings, strict=True)]
    assert np.isfinite(quality(articles)).all()


def test_agreement_leaves_out_a_signal_that_some_rated_articles_lack():
    first, *rest = project(history=1)[0]
    _, agreement = grade([replace(first, history=None), *rest], ENGLISH)
    assert (agreement.assessed, agreement.history) == (200, None)
    assert agreement.quality > agreement.length > agreement.probreview


def test_anchors_line_up_with_lists_and_unread_histories_among_the_articles():
    articles, anchors = project(editors=1.5)
    articles[3] = replace(articles[3], assessed_class="List")
    unread = replace(articles[0], title="Unread", history=None, assessed_class=None)
    _, *scores = quality([unread, *articles], anchors)
    assert scores.pop(3) is None
    assert spearman(scores, [one.rating for one in articles if one.is_graded]) > 0.8


def test_lists_are_not_graded_unless_the_project_rates_them_as_articles():
    listing = signals(article(2), title="List of mills")
    pages = [listing, signals(STUB, assessed_class="List"), replace(listing, assessed_class="C")]
    assert [score is None for score in quality(pages)] == [True, True, False]
    assert quality([listing]) == [None]
    assert quality([]) == []
