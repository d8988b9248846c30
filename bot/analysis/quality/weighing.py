"""How far a project's ratings show that a signal deserves more weight, or less.

These ratings follow the first signal as much as they follow the score, and ignore the second:

>>> score, first, second, noise = np.random.default_rng(0).normal(size=(4, 5000))
>>> weigh(score, np.column_stack([first, second]), score + first + noise).round(1).tolist()
[1.0, 0.0]
"""

import numpy as np

from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.measures import Matrix

_ENOUGH_RATINGS = 30
_ENOUGH_VARIETY = 5  # ratings outside the commonest class
_STANDARD_ERRORS = 2.0  # a smaller effect may well be chance
_LEAST_SLOPE = 0.25  # ratings that hardly follow the score must not magnify noise


def can_weigh(ratings: Vector) -> bool:
    _, sizes = np.unique(ratings[~np.isnan(ratings)], return_counts=True)
    return bool(sizes.sum() >= _ENOUGH_RATINGS and sizes.sum() - sizes.max() >= _ENOUGH_VARIETY)


def weigh(score: Vector, signals: Matrix, ratings: Vector) -> Vector:
    """The weights with which to add `signals` to `score`, by least squares on the known ratings.

    Each is shrunk by the non-negative garrote (Breiman 1995), which leaves a clear effect nearly
    whole and a doubtful one at zero. The errors are White's, which allow for uneven scatter.
    """
    known = ~np.isnan(ratings)
    design = np.column_stack([np.ones(len(score)), score, signals])[known]
    influence = design @ np.linalg.pinv(design.T @ design, rcond=1e-12)
    fit = ratings[known] @ influence
    variances = (ratings[known] - design @ fit) ** 2 @ influence**2
    kept = np.maximum(1 - _STANDARD_ERRORS**2 * variances / np.maximum(fit**2, 1e-12), 0)
    weights: Vector = (fit * kept)[2:] / max(fit[1], _LEAST_SLOPE)
    return weights + 0.0  # and not -0.0
