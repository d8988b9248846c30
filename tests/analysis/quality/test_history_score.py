import numpy as np
import pytest
from numpy.testing import assert_allclose

from benchmarks.authority_sparse import literal_probreview
from benchmarks.generated_projects import Shape, created_by, disturbances, edited_by, generate
from bot.analysis.quality.authority.decay import Decay
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.solve import solve
from bot.analysis.quality.metrics import spearman
from bot.common.records import Editor
from tests.support.authority import article, dense, random_article


def varied_project(seed, size=100):
    random = np.random.default_rng(seed)
    words = 10 + random.lognormal(4.5, 1, size).astype(int)
    authors, reviewers = random.integers(1, 8, (2, size))
    shapes = zip(words, authors, reviewers - 1, strict=True)
    return [generate(Shape(size, *shape), number, seed) for number, shape in enumerate(shapes)]


def history(articles):
    return solve(map(prepare, articles)).history.quality


@pytest.mark.parametrize("seed", range(4))
def test_history_satisfies_its_equations(seed):
    random = np.random.default_rng(seed)
    articles = [random_article(random, "abcdefgh") for _ in range(10)]
    solution = solve(map(prepare, articles))
    read, owners = dense("probreview", articles, solution.editors, Decay())
    seen, _ = dense("peerreview", articles, solution.editors)
    written, _ = dense("basic", articles, solution.editors)
    words = np.bincount(owners, minlength=10)
    by_article = owners == np.arange(10)[:, None]
    read, seen = by_article @ read, by_article @ seen
    reviewed = np.minimum((seen - written).sum(axis=1) / np.maximum(written.sum(axis=1), 1), 1)
    earned = written * (reviewed / (words + np.median(words)))[:, None]
    for i in np.flatnonzero(words):
        standing = np.log1p(np.delete(earned, i, axis=0).sum(axis=0))
        authority = 1 + read[i] @ standing / max(read[i].sum(), words[i])
        expected = words[i] * authority * np.sqrt(1 + seen[i] @ standing / words[i])
        assert solution.history.quality[i] == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("disturbance", ["mass creation", "a word in each", "markup in each"])
def test_one_busy_editor_does_not_upset_the_ranking(disturbance, seed):
    articles = varied_project(seed)
    after = history(disturbances(articles)[disturbance])[: len(articles)]
    assert spearman(history(articles), after) >= 0.95


def test_mass_creation_does_upset_the_published_model():
    articles = varied_project(0)
    before, after = (
        solve(map(prepare, project)).probreview.quality[: len(articles)]
        for project in (articles, disturbances(articles)["mass creation"])
    )
    assert spearman(before, after) < 0.95


# "v" has written two articles that "r" has reviewed.
VETERAN = [article("vr", [0] * 100)] * 2


def test_the_same_text_scores_higher_from_an_editor_who_has_written_elsewhere():
    by_veteran, by_newcomer, *_ = history(
        [article("v", [0] * 99), article("n", [0] * 99), *VETERAN]
    )
    assert by_veteran > by_newcomer == 99


def test_a_review_counts_by_what_the_reviewer_has_written_elsewhere():
    texts = [article(editors, [0] * 99) for editors in ("a", "bcdefghij", "kv")]
    alone, by_many_newcomers, by_veteran, *_ = history([*texts, *VETERAN])
    assert by_veteran > by_many_newcomers == pytest.approx(alone)


def test_an_article_earns_its_own_editors_nothing_in_it():
    [score] = history([article("abc", [0] * 5000 + [1] * 3000)])
    assert score == pytest.approx(8000)


def test_an_author_reviewing_their_own_article_adds_nothing():
    author = Editor("Author")
    original = created_by(author, 50)
    once, twice = history([original, edited_by(author, original, 0)])
    assert once == twice


def test_a_prolific_editors_stub_does_not_outrank_a_newcomers_full_article():
    stubs, shared = [article("a", [0] * 100)] * 1000, article("ab", [0] * 50 + [1])
    solution = solve(map(prepare, [*stubs, shared, article("b", [0] * 500)]))
    assert solution.history.quality.argmax() == 1001
    assert solution.probreview.quality.argmin() == 1001


def test_articles_with_many_authors_match_the_literal_sparse_matrix():
    articles = [generate(Shape(4, words=700, authors=90, reviewers=40), n) for n in range(4)]
    quality = solve(map(prepare, articles)).probreview.quality
    assert_allclose(quality, literal_probreview(articles), rtol=1e-6)
