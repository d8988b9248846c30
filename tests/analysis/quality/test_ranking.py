import math
import random
from dataclasses import replace

import numpy as np
import pytest

from bot.analysis.quality.model import ESTIMATED_CLASSES
from bot.analysis.quality.ranking import rank
from tests.support.articles import ENGLISH, OTHER_LANGUAGE, STUB, article, signals


def project(size=80, seed=0, wiki=ENGLISH):
    """Ratings follow history far more than they follow the text."""
    generator = random.Random(seed)
    texts = [signals(article(sections), wiki) for sections in (1, 2, 3, 4)]
    articles = []
    for _ in range(size):
        grade, care = generator.randrange(4), generator.uniform(-1, 1)
        articles.append(
            replace(
                texts[grade],
                assessed_class=ESTIMATED_CLASSES[round(1.6 + grade / 2 + 1.6 * care)],
                history=texts[grade].structure.words * math.exp(care),
                probreview=generator.random(),
                support=generator.random(),
            )
        )
    return articles


def unrated(articles):
    return [replace(one, assessed_class=None) for one in articles]


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
def test_the_text_alone_ranks_a_project_without_ratings(wiki):
    texts = [STUB, article(3, cited=False), article(3), article(9)]
    ranking = rank([signals(text, wiki) for text in texts], wiki)
    assert list(ranking.quality) == sorted(set(ranking.quality))
    assert (ranking.fitted, ranking.agreement) == (False, None)


@pytest.mark.parametrize("signal", ["history", "support"])
def test_a_missing_signal_neither_helps_nor_harms(signal):
    plain = signals(article(2))
    known = [replace(plain, **{signal: 100.0 + 20 * step}) for step in range(12)]
    *scores, missing = rank([*known, plain], ENGLISH).quality
    assert scores == sorted(set(scores))
    assert missing == pytest.approx(np.mean(scores), abs=1e-5)
    assert missing == rank([plain], ENGLISH).quality[0]


def test_reading_the_longest_histories_first_gives_them_no_lead():
    articles = unrated([replace(one, support=None) for one in project()])
    partly = [one if one.structure.sections > 2 else replace(one, history=None) for one in articles]
    unread = [replace(one, history=None) for one in articles]
    gain = np.subtract(rank(partly, ENGLISH).quality, rank(unread, ENGLISH).quality)
    assert gain.any()
    assert gain.mean() == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("wiki", [ENGLISH, OTHER_LANGUAGE])
def test_the_fit_learns_what_the_project_values(wiki):
    articles = project(wiki=wiki)
    fitted, fixed = rank(articles, wiki), rank(unrated(articles), wiki)
    levels = [one.level for one in articles]
    assert fitted.fitted
    assert (
        np.corrcoef(fitted.quality, levels)[0, 1] > np.corrcoef(fixed.quality, levels)[0, 1] + 0.1
    )
    assert fitted.agreement.assessed == len(articles)
    assert fitted.agreement.quality > fitted.agreement.length > fitted.agreement.probreview


@pytest.mark.parametrize("seed", range(5))
def test_an_articles_own_rating_has_no_part_in_its_score(seed):
    first, *rest = project(seed=seed)
    rankings = [
        rank([replace(first, assessed_class=rating), *rest], ENGLISH).quality
        for rating in (None, "Stub", "A", "FA")
    ]
    assert [scores[0] for scores in rankings] == pytest.approx([rankings[0][0]] * 4, abs=2e-6)
    assert rankings[1][1:] != rankings[3][1:]


def test_the_order_of_articles_does_not_matter():
    articles = project()
    assert rank(articles[::-1], ENGLISH).quality[::-1] == rank(articles, ENGLISH).quality


def test_too_few_or_too_uniform_ratings_are_not_fitted():
    assert not rank(project(20), ENGLISH).fitted
    uniform = rank([replace(one, assessed_class="Stub") for one in project()], ENGLISH)
    assert (uniform.fitted, uniform.agreement) == (False, None)


def test_identical_articles_with_different_ratings_get_finite_scores():
    plain = signals(STUB, history=0.0, support=0.0)
    articles = [replace(plain, assessed_class=rating) for rating in ESTIMATED_CLASSES * 6]
    assert np.isfinite(rank(articles, ENGLISH).quality).all()


def test_agreement_leaves_out_a_signal_that_some_rated_articles_lack():
    first, *rest = project()
    agreement = rank([replace(first, history=None), *rest], ENGLISH).agreement
    assert agreement.history is None
    assert agreement.probreview is not None


def test_lists_are_not_graded_unless_the_project_rates_them_as_articles():
    listing = signals(article(2), title="List of mills")
    pages = [listing, signals(STUB, assessed_class="List"), replace(listing, assessed_class="C")]
    assert [score is None for score in rank(pages, ENGLISH).quality] == [True, True, False]
    assert rank([listing], ENGLISH).quality == (None,)
    assert rank([], ENGLISH).quality == ()
