"""How well the rankings agree with a project's ratings, none of which had a part in its own."""

import math
from collections.abc import Sequence

import numpy as np

from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.metrics import Column, spearman
from bot.analysis.quality.model import ENOUGH_TO_COMPARE, Agreement, Signals


def measure_agreement(
    articles: Sequence[Signals], quality: Vector, ratings: Vector
) -> Agreement | None:
    """None when too few articles are assessed, or all alike."""
    assessed = ~np.isnan(ratings)

    def correlation(column: Column) -> float | None:
        """None unless it covers every assessed article, or it would not compare with the rest."""
        scores = np.array(column, dtype=np.float64)[assessed]
        if len(scores) < ENOUGH_TO_COMPARE or np.isnan(scores).any():
            return None
        value = spearman(scores, ratings[assessed])
        return None if math.isnan(value) else value

    ours = correlation(quality)
    length = correlation([article.structure.words for article in articles])
    if ours is None or length is None:
        return None
    history = correlation([article.history for article in articles])
    probreview = correlation([article.probreview for article in articles])
    return Agreement(int(assessed.sum()), ours, length, history, probreview)
