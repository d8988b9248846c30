import csv
import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from bot.analysis.quality.authority.decay import Decay
from bot.analysis.quality.metrics import ndcg
from bot.common.errors import Failure
from bot.evaluation import articles, editors
from bot.evaluation.files import as_text, write_evaluation
from bot.evaluation.plots import figures
from bot.evaluation.rankings import SWEPT, hybrid_by_rank, hybrid_by_score, run_models
from bot.evaluation.table import EvaluationTable
from tests.support.authority import article, dense, eigenvectors, random_article

# Ann writes 5 words and Bob 2; an unregistered editor adds 1; Cy only reviews.
SMALL = [
    article(["Ann", "Bob", "Cy"], [0, 0, 0, 1]),
    article(["Bob", "Ann", "192.0.2.1"], [0, 1, 1, 2]),
]


def run(attributions):
    return run_models(lambda: attributions, len(attributions))


def by_first(table):
    return {row[0]: row[1:] for row in table.rows}


def test_k_falls_at_the_papers_class_boundaries():
    sizes = {"B": 155, None: 12, "FA": 14, "Start": 30, "GA": 11, "A": 20}
    classes = [name for name, size in sizes.items() for _ in range(size)]
    table = articles.ndcg_at_boundaries({"length": np.arange(242.0)}, classes)
    assert table.columns[1:] == ("k=14", "k=34", "k=45", "k=200", "k=230", "k=242")
    assert by_first(articles.class_counts(classes))["B"] == (155, pytest.approx(64.05, 1e-3), 1)


def test_class_c_and_lists_have_a_place():
    table = articles.class_counts(["List", "C", "FL", "Start", "B", "FA"])
    places = [(row[0], row[3]) for row in table.rows]
    assert places == [("FA", 4), ("FL", 4), ("B", 1), ("C", 0), ("Start", 0), ("List", 0)]


def test_hybrids_follow_equation_13():
    length, quality = np.array([100.0, 300, 600]), np.array([0.5, 0.4, 0.1])
    assert_allclose(hybrid_by_score(length, quality, 0.2), [0.42, 0.38, 0.2])
    assert_allclose(hybrid_by_rank(length, quality, 0.2), [2.6, 2, 1.4])


def test_equal_mixtures_of_ranks_stay_tied():
    length, quality = np.arange(50.0), np.random.default_rng(0).permutation(50)
    exact = 3 * length + 7 * quality
    assert len(set(hybrid_by_rank(length, quality, 0.3))) == len(set(exact)) < 50


def test_a_gamma_sweep_runs_from_the_model_to_length():
    right, wrong = np.array([3.0, 2, 1]), np.array([1.0, 2, 3])
    scores = dict.fromkeys(["basic", "peerreview", "probreview S2", "history"], right)
    for table in articles.gamma_sweeps(scores | {"length": wrong}, ["FA", "Stub", "Stub"]):
        assert by_first(table)[0] == (1,) * 4
        assert by_first(table)[1] == pytest.approx((0.5,) * 4)


def test_the_alpha_sweep_matches_the_dense_equations():
    random = np.random.default_rng(2)
    project = [random_article(random, "abcdef", most_words=30) for _ in range(16)]
    classes = ["FA", "B", "Stub", "GA"] * 4

    def expected(decay):
        matrix, owners = dense("probreview", project, list("abcdef"), decay)
        return ndcg(eigenvectors(matrix, owners, 16)[0], [4, 1, 0, 2] * 4, 16)

    changes = [100 * (expected(decay) / expected(Decay(decay.scheme)) - 1) for decay in SWEPT]
    assert any(changes)
    assert by_first(articles.alpha_sweep(run(project), classes))[16] == pytest.approx(changes)


def test_a_lead_over_length_has_its_interval():
    good = np.arange(60.0)
    table = articles.against_length({"length": -good, "history": good}, ["Stub"] * 40 + ["FA"] * 20)
    gain, lead, low, high, agreement = by_first(table)["history"]
    assert gain == pytest.approx(1)
    assert 0 < low < lead < high
    assert agreement == -by_first(table)["length"][-1] > 0.8


def test_words_by_class():
    table = articles.words_by_class(np.array([10.0, 30, 7]), ["B", "B", None])
    assert by_first(table) == {"B": (20, pytest.approx(math.sqrt(200))), "Unassessed": (7, None)}


def test_statistics_count_authors_and_reviewers_apart():
    assert by_first(editors.project_statistics(run(SMALL), np.array([4.0, 4]))) == {
        "authors per article": (2, 3, 2.5),
        "articles per author": (1, 2, pytest.approx(5 / 3)),
        "words per article": (4, 4, 4),
        "words per author": (1, 5, pytest.approx(8 / 3)),
        "words per contribution": (1, 3, 1.6),
        "words per reviewer": (1, 4, 2.75),
        "reviewers per article": (2, 2, 2),
        "articles per reviewer": (1, 1, 1),
    }


def test_groups_of_authors():
    rows = by_first(editors.author_groups(run(SMALL), {"Bob", "Cy", "192.0.2.1"}))
    assert {group: row[:5] for group, row in rows.items()} == {
        "Participants": (1, 2, 3, 2, 1),
        "Registered": (1, 5, 1, 1, 2),
        "Unregistered": (1, 1, 3, 0, 3),
    }
    assert rows["Participants"][5] == pytest.approx(1 / 3)  # Basic puts Ann first


def test_a_project_with_no_authors_still_has_its_tables():
    rankings = run([article("-", [0, 0])])
    assert editors.author_groups(rankings, None).rows == ()
    assert by_first(editors.convergence(rankings))["basic"] == (0, 0, 0, None)
    assert (
        by_first(editors.project_statistics(rankings, np.array([2.0])))["words per author"][0]
        is None
    )


def test_without_rewards_ndcg_is_undefined_and_nothing_is_drawn():
    table = articles.ndcg_at_boundaries({"length": np.array([1.0, 2])}, ["Stub", "C"])
    assert "undefined" in table.note
    assert list(figures([table])) == []


def test_bars_show_the_tables_values(tmp_path):
    table = EvaluationTable(
        "figure-2", "T", ("model", "k=1", "k=2"), (("length", 0.25, math.nan),), "Note."
    )
    ((_, figure),) = figures([table])
    assert figure.axes[0].patches[0].get_height() == 0.25
    text = as_text(["Heading"], [table])
    assert text == "Heading\n\nT\nmodel     k=1  k=2\n" + "-" * 18 + "\nlength  0.250    -\nNote.\n"
    write_evaluation([table], text, tmp_path)
    with (tmp_path / "figure-2.csv").open() as file:
        assert list(csv.reader(file))[1] == ["length", "0.25", ""]
    with pytest.raises(Failure, match="Cannot write the evaluation"):
        write_evaluation([table], text, tmp_path / "evaluation.txt")
