import itertools
import math

import numpy as np
import pytest
from scipy import stats

from bot.analysis.quality.metrics import auc, interval, ndcg, ranks, reward, spearman


def test_ndcg_follows_equation_12():
    found = 1 / math.log(2) + 15 / math.log(3)
    ideal = 15 / math.log(2) + 3 / math.log(3)
    assert ndcg([9, 5, 1], [1, 4, 2], 2) == pytest.approx(found / ideal)


def test_ndcg_of_ties_is_the_mean_over_their_orders():
    scores, rewards = np.array([3, 2, 2, 2, 1]), [0, 4, 1, 0, 2]
    orders = itertools.permutations(range(5))
    broken = [ndcg(scores + np.array(order) / 10, rewards, 3) for order in orders]
    assert ndcg(scores, rewards, 3) == pytest.approx(np.mean(broken))


def test_a_constant_score_gains_nothing_from_sorted_input():
    assert ndcg([0] * 10, [4] + [0] * 9, 1) == pytest.approx(0.1)


def test_unknown_scores_rank_last():
    assert ranks([None, -5.0, math.nan]).tolist() == [1.5, 3, 1.5]


@pytest.mark.parametrize("seed", range(5))
def test_spearman_and_auc_agree_with_scipy(seed):
    x, y = np.random.default_rng(seed).integers(6, size=(2, 40))
    assert spearman(x, y) == pytest.approx(stats.spearmanr(x, y).statistic)
    good, bad = x[y > 2], x[y <= 2]
    wins = stats.mannwhitneyu(good, bad).statistic
    assert auc(x, y > 2) == pytest.approx(wins / len(good) / len(bad))


def test_undefined_measures_are_nan():
    values = [ndcg([1, 2], [0, 0], 2), spearman([1, 1], [1, 2]), auc([1, 2], [True, True])]
    values += [ndcg([], [], 5), spearman([], []), auc([], []), *interval(auc, [1], [True])]
    assert np.isnan(values).all()


def test_interval_of_a_mean_is_about_two_standard_errors():
    values = np.random.default_rng(1).normal(size=400)
    error = 1.96 * stats.sem(values)
    expected = (values.mean() - error, values.mean() + error)
    assert interval(np.mean, values) == pytest.approx(expected, abs=0.015)


def test_rewards_are_the_papers():
    classes = ["FA", "A", "GA", "B", "C", "Start", "Stub", "FL", "List", None]
    assert [reward(name) for name in classes] == [4, 3, 2, 1, 0, 0, 0, 4, 0, 0]
