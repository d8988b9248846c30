import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from bot.analysis.quality.authority import iteration, peerreview, probreview, project
from bot.analysis.quality.authority.decay import Decay
from bot.analysis.quality.authority.prepare import MAX_AUTHORS, prepare
from bot.analysis.quality.authority.solve import solve
from bot.common.errors import Skipped
from tests.support.authority import article, dense, eigenvectors, plain_iteration, random_article

PUBLISHED = ["basic", "peerreview", "probreview"]
DECAYS = [Decay("S1"), Decay("S2", 0), Decay("S2", 2.5), Decay(), Decay("S3", 3)]


def solved(articles, decay=DECAYS[3]):
    return solve(prepare(attribution, decay) for attribution in articles)


def scattered_project(seed):
    random = np.random.default_rng(seed)
    circles = ["abcdefg", "abcdefg", "hijk", "lm", "n", "opqrstuvwxyz"]
    return [random_article(random, circles[number % 6]) for number in range(14)]


def assert_matches(reference, model, articles, decay=DECAYS[3]):
    solution = solved(articles, decay)
    matrix, owners = dense(model, articles, solution.editors, decay)
    quality, authority = reference(matrix, owners, len(articles))
    assert_allclose(getattr(solution, model).quality, quality, rtol=2e-6, atol=1e-14)
    assert_allclose(getattr(solution, model).authority, authority, rtol=2e-6, atol=1e-14)


@pytest.mark.parametrize("decay", DECAYS, ids=str)
@pytest.mark.parametrize("model", PUBLISHED)
def test_a_connected_project_matches_the_papers_iteration(model, decay):
    random = np.random.default_rng(7)
    articles = [random_article(random, "abcde", most_passages=12) for _ in range(12)]
    assert getattr(solved(articles), model).components == 1
    assert_matches(plain_iteration, model, articles, decay)


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("model", PUBLISHED)
def test_each_component_matches_scipys_eigenvector(model, seed):
    assert_matches(eigenvectors, model, scattered_project(seed), DECAYS[seed % 5])


@pytest.mark.parametrize("model", PUBLISHED)
def test_blocks_batches_and_spilling_change_nothing(model, monkeypatch):
    monkeypatch.setattr("bot.analysis.quality.authority.prepare.BLOCK_ENTRIES", 23)
    monkeypatch.setattr(probreview, "BATCH_BYTES", 30)
    monkeypatch.setattr(probreview, "MOST_UNPACKED", 1)
    monkeypatch.setattr(peerreview, "BATCH_BYTES", 20)
    monkeypatch.setattr(project, "OVERLAPS_IN_MEMORY", 1)
    assert_matches(eigenvectors, model, scattered_project(1) + scattered_project(2))


@pytest.mark.parametrize("model", ["peerreview", "probreview"])
def test_editors_of_one_article_who_share_no_word_are_separate_components(model):
    # b replaced a's text, and a bot put it back.
    articles = [article("ab-", [0, 0, 1, 1, 1], [(0, 1, 2), (1, 1, 2)]), article("a", [0] * 4)]
    assert getattr(solved(articles), model).components == 2
    assert_matches(eigenvectors, model, articles)


def test_a_worked_example():
    # b adds a word after a's three. With S1, b read them with chances 1/3, 1/2 and 1.
    prepared = prepare(article("ab", [0, 0, 0, 1]), Decay("S1"))
    assert_allclose(prepared.read, [3, 1 / 3 + 1 / 2 + 2])
    assert_allclose(prepared.overlaps, [3, 1 / 3 + 1 / 2 + 1, 1 / 9 + 1 / 4 + 2], rtol=1e-7)


def test_a_bots_word_keeps_its_place_and_its_reviewers():
    prepared = prepare(article("a-b", [0, 1, 1, 2]), Decay("S1"))
    assert_allclose(prepared.read, [1, 1 / 3 + 1 / 2 + 2])


@pytest.mark.parametrize("scheme", ["S2", "S3"])
def test_infinite_alpha_is_peerreview_when_every_reviewer_has_a_word(scheme):
    articles = [article("abc", [0] * 30 + [2, 1]), article("cd", [1] + [0] * 50)]
    solution = solved(articles, Decay(scheme, math.inf))
    assert_allclose(solution.probreview.quality, solution.peerreview.quality, rtol=1e-7)
    assert_allclose(solution.probreview.authority, solution.peerreview.authority, rtol=1e-7)


def test_infinite_alpha_still_ignores_a_reviewer_with_no_surviving_word():
    solution = solved([article("ab", [0] * 9), article("a", [0] * 9)], Decay("S2", math.inf))
    assert solution.probreview.quality.tolist() == [0.5, 0.5]
    assert solution.peerreview.quality[0] > solution.peerreview.quality[1]


def test_components_share_by_eigenvalue():
    solution = solved([article("a", [0] * 30), article("b", [0] * 10), article("cd", [0] * 10)])
    assert_allclose(solution.basic.quality, np.array([900, 100, 100]) / 1100)
    assert_allclose(solution.peerreview.quality, np.array([30, 10, 20]) / 60)
    assert_allclose(solution.probreview.quality, np.array([30, 10, 10]) / 50)


@pytest.mark.parametrize("model", PUBLISHED)
def test_scores_far_from_the_dominant_editor_keep_their_order(model):
    chain = [article([f"e{link}", f"e{link + 1}"], [0, 1]) for link in range(120)]
    quality = getattr(solved([article(["e0"], [0] * 20_000), *chain]), model).quality
    assert 0 < quality[30] < 1e-100
    assert (np.diff(quality[:31]) < 0).all()
    assert quality.sum() == pytest.approx(1)


@pytest.mark.parametrize("model", [*PUBLISHED, "history"])
def test_the_order_of_articles_does_not_matter(model):
    articles = scattered_project(3)
    forward, backward = solved(articles), solved(articles[::-1])
    assert_allclose(getattr(forward, model).quality[::-1], getattr(backward, model).quality, 1e-12)


def test_two_nearly_equal_rivals_converge():
    # The two largest eigenvalues differ by one part in a thousand.
    articles = [article("a", [0] * 2000), article("b", [0] * 1999), article("ab", [0, 1])]
    solution = solved(articles)
    assert solution.notes == ()
    expected, _ = eigenvectors(*dense("basic", articles, solution.editors), 3)
    assert_allclose(solution.basic.quality, expected, rtol=1e-5)


def test_a_model_that_has_not_converged_says_so(monkeypatch):
    articles = [article("ab", [0] * 9 + [1]), article("b", [0] * 8), article("z", [0])]
    assert solved(articles).notes == ()
    monkeypatch.setattr(iteration, "MAX_ITERATIONS", 3)
    assert solved(articles).notes[0] == (
        "The basic model had not converged after 3 iterations, "
        "so its scores are approximate for 2 of 3 articles."
    )


@pytest.mark.parametrize(
    "articles",
    [[], [article("", [])], [article("a", [])], [article("-", [0, 0]), article("a-", [1])]],
)
def test_text_that_no_person_saw_scores_zero(articles):
    solution = solved(articles)
    for model in PUBLISHED:
        assert getattr(solution, model).quality.tolist() == [0] * len(articles)
    assert solution.history.quality.tolist() == [len(each.origin) for each in articles]


def test_editors_totals():
    solution = solved([article("abc", [0, 0, 0, 1]), article("ba", [0, 0, 1])])
    totals = zip(solution.written.totals(), solution.seen.totals(), strict=True)
    expected = {"a": (4, 6), "b": (3, 6), "c": (0, 4)}
    assert dict(zip(solution.editors, totals, strict=True)) == expected


def test_an_article_with_too_many_authors_is_skipped():
    steps = range(MAX_AUTHORS + 1)
    with pytest.raises(Skipped, match="editors wrote the text"):
        prepare(article([str(step) for step in steps], steps))
