"""The typical article of each class, with which an article is compared."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.measures import MEASURES, Matrix, Measure
from bot.analysis.quality.model import ENOUGH_TO_COMPARE, ESTIMATED_CLASSES, ClassEstimate
from bot.analysis.quality.standards import Standards

_ROUND_FIGURES = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10)


@dataclass(frozen=True)
class PeerGroup:
    description: str
    measures: tuple[float, ...]
    finish: float
    standards: Standards

    @cached_property
    def points(self) -> dict[Measure, float]:
        return self.standards.points(self.measures)

    @cached_property
    def points_to_aim_for(self) -> dict[Measure, float]:
        """The points of the peers' figures, or of what is ample if that is less."""
        return self.standards.points(map(min, self.measures, (each.ample for each in MEASURES)))

    @cached_property
    def figures(self) -> dict[Measure, str]:
        """Such as "about 400", "3" or "none"."""
        return {
            each: "about " * (not each.noun or value >= 10) + each.figure(value)
            if value
            else "none"
            for each, value in zip(MEASURES, self.measures, strict=True)
        }


def peers_by_class(
    measures: Matrix, finish: Vector, estimates: Sequence[ClassEstimate], standards: Standards
) -> list[PeerGroup]:
    """The median of the project's articles estimated at each class, where it has enough."""
    classes = np.array([estimate.predicted_class for estimate in estimates])
    groups = []
    for name, usual in zip(ESTIMATED_CLASSES, standards.typical, strict=True):
        members = classes == name
        if members.sum() >= ENOUGH_TO_COMPARE:
            whose, figures = "the project's", typical_figures(measures[members])
            points = round(float(np.median(finish[members])), 1)
        else:
            whose, figures, points = "English Wikipedia's", usual, 0.0
        groups.append(
            PeerGroup(f"{whose} typical {name}-level article", figures, points, standards)
        )
    return groups


def typical_figures(measures: Matrix) -> tuple[float, ...]:
    """Medians in round figures, so that an edit to one article seldom changes what others say."""
    medians = np.quantile(measures, 0.5, axis=0, method="lower")
    return tuple(round_figure(median) for median in medians.tolist())


def round_figure(value: float) -> float:
    """The nearest round figure. A share is rounded to whole per cent first.

    >>> [round_figure(value) for value in (0, 3, 43, 1330, 0.004, 0.137)]
    [0, 3, 40, 1200, 0, 0.15]
    """
    if not (value := round(value, 2)):
        return 0
    unit: float = 10 ** math.floor(math.log10(value))
    nearest = round(unit * min(_ROUND_FIGURES, key=lambda figure: abs(unit * figure - value)), 2)
    return round(nearest) if value >= 1 else nearest
