"""What history, related articles' ratings and checked facts add to the level of a text.

Each signal is how far an article exceeds what is usual in its project, so a missing one is 0 and
neither helps nor harms. `quality` is the level plus each signal times its weight.
"""

from collections.abc import Callable, Sequence

import numpy as np

from bot.analysis.quality.authority.contributions import Indexes, Vector
from bot.analysis.quality.folds import held_out
from bot.analysis.quality.measures import Matrix
from bot.analysis.quality.model import ENOUGH_TO_COMPARE, Signals
from bot.analysis.quality.weighing import can_weigh, weigh
from bot.common.records import WikiInfo

# Classes for a unit of each signal, where a project's ratings do not show otherwise. History's is
# from wikis/fr-skeletons; an English text's level leaves half as much unexplained, so there it is
# half. Support has not been shown to tell good articles from others, and anchors need ratings.
_USUAL_WEIGHTS = {False: np.array([0.7, 0.0, 0.0]), True: np.array([0.35, 0.0, 0.0])}
_MOST_WEIGHTS = np.array([1.5, 4.0, 2.0])
_MAX_EXCESS = 1.5  # so that an odd history cannot outweigh the text
_FACTS_FOR_HALF_WEIGHT = 30


def history_excess(articles: Sequence[Signals], levels: Vector) -> Vector:
    """ln(history for each word), less what is usual for a text of that level; NaN if unknown."""
    per_word = [a.history / a.structure.words if a.history else np.nan for a in articles]
    signal = np.log(per_word)
    known = ~np.isnan(signal)
    excess = np.full(len(signal), np.nan)
    if known.sum() >= ENOUGH_TO_COMPARE:
        residuals = _residuals(signal, levels)[known].clip(-_MAX_EXCESS, _MAX_EXCESS)
        excess[known] = residuals - residuals.mean()
    return excess


def support_excess(articles: Sequence[Signals]) -> Vector:
    """The share of checked facts that are supported, less the project's. A few count for little.

    >>> from types import SimpleNamespace as Article
    >>> counts = [(0, 2), (0, 90), (184, 276)]
    >>> support_excess([Article(facts_supported=s, facts_checked=c) for s, c in counts]).round(2)
    array([-0.03, -0.38,  0.15])
    """
    supported, checked = np.array([(a.facts_supported, a.facts_checked) for a in articles]).T
    expected = checked * supported.sum() / max(checked.sum(), 1)
    excess: Vector = (supported - expected) / (checked + _FACTS_FOR_HALF_WEIGHT)
    return excess


def adjustments(
    levels: Vector,
    history: Vector,
    support: Vector,
    anchored: Callable[[Vector], Vector],
    ratings: Vector,
    folds: Indexes,
    wiki: WikiInfo,
) -> Matrix:
    """Each article's points for its history, its anchored authority and its support."""
    usual = _USUAL_WEIGHTS[wiki.is_english]
    signals = np.column_stack([np.nan_to_num(history), np.zeros(len(levels)), support])
    points: Matrix = signals * usual
    par = levels + points.sum(axis=1)
    for own, known in held_out(folds, ratings):
        if can_weigh(known):
            signals[:, 1] = anchored(_residuals(known, par))
            weights = (usual + weigh(par, signals, known)).clip(0, _MOST_WEIGHTS)
            points[own] = signals[own] * weights
    return points


def _residuals(values: Vector, against: Vector) -> Vector:
    """What a straight line leaves unexplained; NaN where the value is."""
    known = ~np.isnan(values)
    x, y = against - against[known].mean(), values - values[known].mean()
    residuals: Vector = y - x * (x[known] @ y[known]) / max(x[known] @ x[known], 1e-9)
    return residuals
