"""How good a ranking is. A higher score is better, and an unknown one (None, NaN) ranks last.

No measure depends on the order of tied items. One that is undefined for its input is NaN.
"""

import math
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
    """Ranks from 1 for the lowest score. Tied items share the mean of their ranks."""
    tie, sizes = _ties(scores)
    return (np.cumsum(sizes) - (sizes - 1) / 2)[tie]


def ndcg(scores: Column, rewards: Column, k: int) -> float:
    """Hu et al. 2007, equation 12, as its mean over every order of the tied items."""
    gains = 2 ** np.asarray(rewards, dtype=np.float64) - 1
    tie, sizes = _ties(scores)
    shared = np.repeat(np.bincount(tie, gains) / sizes, sizes)
    discounts = 1 / np.log1p(np.arange(1, min(k, len(gains)) + 1))
    ideal = np.sort(gains)[::-1][:k] @ discounts
    return float(shared[::-1][:k] @ discounts / ideal) if ideal else math.nan


def spearman(first: Column, second: Column) -> float:
    x, y = ranks(first), ranks(second)
    x, y = x - (len(x) + 1) / 2, y - (len(y) + 1) / 2
    spread = math.sqrt((x @ x) * (y @ y))
    return float(x @ y / spread) if spread else math.nan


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
    """The 95% percentile bootstrap interval of `statistic(*columns)`, resampling whole rows."""
    arrays = [np.asarray(column) for column in columns]
    size = len(arrays[0])
    random = np.random.default_rng(0)
    samples = (random.integers(size, size=size) for _ in range(rounds))
    values = np.array([statistic(*(array[rows] for array in arrays)) for rows in samples])
    defined = values[np.isfinite(values)]
    if not len(defined):
        return math.nan, math.nan
    low, high = np.percentile(defined, [2.5, 97.5])
    return float(low), float(high)


def _ties(scores: Column) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each item's group of equal scores, lowest first, and the size of each group."""
    values = np.asarray(scores, dtype=np.float64)
    known = np.where(np.isnan(values), -np.inf, values)
    _, tie, sizes = np.unique(known, return_inverse=True, return_counts=True)
    return tie, sizes
