"""Estimates an article's class: the one that its level reaches, within its limits.

>>> from bot.analysis.quality.model import FA, C
>>> cuts = (0.6, 1.7, 2.6, 3.6, 4.6)
>>> [classify(4.0, (C, highest), cuts).predicted_class for highest in (FA, C)]
['GA', 'C']
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from bot.analysis.quality.authority.contributions import Indexes, Vector
from bot.analysis.quality.folds import held_out
from bot.analysis.quality.measures import measure
from bot.analysis.quality.model import (
    ENOUGH_TO_COMPARE,
    ESTIMATED_CLASSES,
    ClassEstimate,
    PageKind,
    Signals,
)
from bot.analysis.quality.requirements import limits
from bot.analysis.quality.standards import standards_for
from bot.common.records import WikiInfo

_KEPT_BELOW = (0.8, 0.8, 0.8, 0.85, 0.85)  # for each cut; more where a class takes a review
_NARROWEST_CLASS = 0.6  # far more than one sentence moves a level


def classify(level: float, allowed: tuple[int, int], cuts: tuple[float, ...]) -> ClassEstimate:
    lowest, highest = allowed
    name = ESTIMATED_CLASSES[min(max(bisect_right(cuts, level), lowest), highest)]
    return ClassEstimate(name, level, allowed, cuts)


def estimate_alone(article: Signals, wiki: WikiInfo) -> ClassEstimate | None:
    """An article's estimate with no project's ratings to go by; None for a list."""
    is_prose = article.structure.kind is PageKind.ARTICLE
    standards = standards_for(wiki)
    [level] = standards.levels(measure([article]), article.structure.finish)
    return _estimate(article, level, standards.cuts, wiki) if is_prose else None


def estimate_classes(
    articles: Sequence[Signals], levels: Vector, ratings: Vector, folds: Indexes, wiki: WikiInfo
) -> list[ClassEstimate]:
    """Each article's estimate, calibrated to the ratings of the other folds."""
    usual = standards_for(wiki).cuts
    cuts = {
        int(folds[own][0]): calibrate(usual, levels, known)
        for own, known in held_out(folds, ratings)
    }
    rows = zip(articles, levels.tolist(), folds.tolist(), strict=True)
    return [_estimate(article, level, cuts[fold], wiki) for article, level, fold in rows]


def calibrate(usual: tuple[float, ...], levels: Vector, ratings: Vector) -> tuple[float, ...]:
    """Moves each cut towards the midpoint of the project's median articles on its two sides.

    Where the two classes overlap it goes higher, until most of the lower class is below it. None
    of this depends on how many articles a class has, and a cut stays where it is unless both of its
    classes have enough. So a project that rates only its best work is not taken to have no other.
    """
    by_class = [levels[ratings == level] for level in range(len(ESTIMATED_CLASSES))]
    cuts, evidence = np.array(usual), np.ones(len(usual))
    for at, (below, above) in enumerate(pairwise(by_class)):
        if (count := min(len(below), len(above))) > ENOUGH_TO_COMPARE:
            midpoint = (np.median(below) + np.median(above)) / 2
            found = max(midpoint, np.quantile(below, _KEPT_BELOW[at]))
            cuts[at] += (found - cuts[at]) * (1 - ENOUGH_TO_COMPARE / count)
            evidence[at] = count
    room = _NARROWEST_CLASS * np.arange(len(cuts))
    if (np.diff(cuts - room) < 0).any():
        from scipy.optimize import isotonic_regression  # slow to import, and seldom needed

        cuts = isotonic_regression(cuts - room, weights=evidence).x + room
    return tuple(cuts.round(2).tolist())


def _estimate(
    article: Signals, level: float, cuts: tuple[float, ...], wiki: WikiInfo
) -> ClassEstimate:
    structure = article.structure
    allowed = limits(structure.prose_words, structure.sources, article.upkeep, wiki.is_english)
    return classify(round(float(level), 6), allowed, cuts)
