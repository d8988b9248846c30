import numpy as np
import pytest
from numpy.testing import assert_allclose

from benchmarks.authority_sparse import literal_probreview
from benchmarks.generated_projects import Shape, created_by, disturbances, edited_by, generate
from bot.analysis.quality.authority.decay import Decay
from bot.analysis.quality.authority.prepare import prepare
from bot.analysis.quality.authority.project import assemble
from bot.analysis.quality.authority.repaired import raw_history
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
    visits = sum(seen[owners == number].any(axis=0) for number in range(10))
    authority = solution.history.authority
    assert_allclose(authority, 1 + np.log(1 + read.T @ read @ authority + 15 * visits), 1e-7)
    sums = [np.bincount(owners, matrix @ authority, 10) for matrix in (read, seen)]
    assert_allclose(solution.history.quality, np.sqrt(sums[0] * sums[1]))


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


@pytest.mark.parametrize("words", [0, 1])
def test_each_new_reviewer_raises_the_score_when_authorities_are_fixed(words):
    for original in varied_project(5, size=15):
        versions = [original]
        for number in range(4):
            reviewer = Editor(f"Reviewer {number}")
            versions.append(edited_by(reviewer, versions[-1], words, len(versions[-1].origin)))
        with assemble(map(prepare, versions)) as project:
            authority = np.random.default_rng(0).uniform(1, 15, len(project.editors))
            assert (np.diff(raw_history(project, authority)) > 0).all()


def test_rewording_by_another_editor_beats_the_same_text_by_one():
    alone, reworded = history([article("a", [0] * 99), article("ab", [0] * 49 + [1] + [0] * 49)])
    assert reworded > alone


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
