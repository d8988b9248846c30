"""How good a ranking is. A higher score is better, and an unknown one (None, NaN) ranks last.

No measure depends on the order of tied items. One that is undefined for its input is NaN.
scipy.stats takes half a second to import, so it is loaded only when a measure is asked for.
"""

import math
import warnings
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Column = ArrayLike | Sequence[float | None]

# Hu et al. 2007, table 1. C came later, out of Start, and stays with it so that figures compare
# with the paper's. A featured list passes a review like a featured article's.
REWARDS = {"FA": 4, "FL": 4, "A": 3, "GA": 2, "B": 1}


def reward(assessed_class: str | None) -> int:
    return REWARDS.get(assessed_class or "", 0)


def ranks(scores: Column) -> NDArray[np.float64]:
    """Ranks from 1 for the lowest score. Tied items share the mean of their ranks.

    >>> ranks([7, None, 7, 9]).tolist()
    [2.5, 1.0, 2.5, 4.0]
    """
    from scipy import stats

    return np.asarray(stats.rankdata(_unknown_lowest(scores)), dtype=np.float64)


def ndcg(scores: Column, rewards: Column, k: int) -> float:
    """Hu et al. 2007, equation 12, as its mean over every order of the tied items.

    A B-class article (gain 1) is put first, where a GA (gain 3) should be:

    >>> round(ndcg([9, 5], [reward("B"), reward("GA")], k=1), 3)
    0.333
    """
    gains = 2 ** np.asarray(rewards, dtype=np.float64) - 1
    _, tie, sizes = np.unique(_unknown_lowest(scores), return_inverse=True, return_counts=True)
    shared = np.repeat(np.bincount(tie, gains) / sizes, sizes)
    discounts = 1 / np.log1p(np.arange(1, min(k, len(gains)) + 1))
    ideal = np.sort(gains)[::-1][:k] @ discounts
    return float(shared[::-1][:k] @ discounts / ideal) if ideal else math.nan


def spearman(first: Column, second: Column) -> float:
    """Spearman's rank correlation."""
    from scipy import stats

    x, y = _unknown_lowest(first), _unknown_lowest(second)
    if not len(x) or (x == x[0]).all() or (y == y[0]).all():
        return math.nan
    return float(stats.spearmanr(x, y).statistic)


def auc(scores: Column, positive: Column) -> float:
    """The chance that a positive item outscores a negative one. A tie counts as half."""
    chosen = np.asarray(positive, dtype=bool)
    count = int(chosen.sum())
    pairs = count * (len(chosen) - count)
    wins = ranks(scores)[chosen].sum() - count * (count + 1) / 2
    return float(wins / pairs) if pairs else math.nan


def interval(
    statistic: Callable[..., float], *columns: Column, rounds: int = 1000
) -> tuple[float, float]:
    """The 95% percentile bootstrap interval of `statistic(*columns)`, resampling whole rows.

    Samples for which it is undefined, such as those with no featured article, are left out.
    """
    from scipy import stats

    arrays = [np.asarray(column) for column in columns]
    if len(arrays[0]) < 2:
        return math.nan, math.nan
    with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
        values = stats.bootstrap(
            arrays,
            statistic,
            n_resamples=rounds,
            batch=1,  # or all the samples of a large project are held at once
            vectorized=False,
            paired=True,
            method="percentile",
            rng=0,
        ).bootstrap_distribution
    defined = values[np.isfinite(values)]
    if not len(defined):
        return math.nan, math.nan
    low, high = np.percentile(defined, [2.5, 97.5])
    return float(low), float(high)


def _unknown_lowest(scores: Column) -> NDArray[np.float64]:
    values = np.asarray(scores, dtype=np.float64)
    return np.where(np.isnan(values), -np.inf, values)
