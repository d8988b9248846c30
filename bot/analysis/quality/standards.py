"""What each measure is worth, as scripts/train_classes.py learns it from rated articles.

A text's level is a constant, plus the points of each measure, plus those of its finish. So the
parts add up, more of a merit never costs points, and a small edit moves the level little.

>>> curve = Curve(values=(0, 3, 15), points=(0.0, 0.4, 0.6))
>>> curve.at([1, 7, 99]).round(2).tolist(), round(curve.value_for(0.5))
([0.2, 0.5, 0.6], 7)
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.measures import MEASURES, Matrix, Measure
from bot.analysis.quality.model import CLASS_WEIGHTS
from bot.common.records import WikiInfo

STANDARDS_FILE = CLASS_WEIGHTS / "standards.json"


@dataclass(frozen=True)
class Curve:
    """The points for some values of a measure. Between them they follow ln(1 + value)."""

    values: tuple[float, ...]
    points: tuple[float, ...]

    def at(self, values: ArrayLike) -> Vector:
        return np.asarray(np.interp(np.log1p(values), *self._line))

    def value_for(self, points: float) -> float:
        """The inverse of a rising curve."""
        return math.expm1(np.interp(points, *self._line[::-1]))

    @cached_property
    def _line(self) -> tuple[Vector, Vector]:
        return np.log1p(self.values), np.array(self.points)


@dataclass(frozen=True, slots=True)
class Standards:
    constant: float
    curves: Mapping[str, Curve]  # by the name of the measure
    cuts: tuple[float, ...]  # the levels at which Start to FA begin
    typical: tuple[tuple[float, ...], ...]  # for each class, the median of each measure

    def points(self, values: Iterable[float]) -> dict[Measure, float]:
        """What each of one article's measures is worth."""
        pairs = zip(MEASURES, values, strict=True)
        return {each: float(self.curves[each.name].at(value)) for each, value in pairs}

    def levels(self, measures: Matrix, finish: Vector | float) -> Vector:
        pairs = zip(MEASURES, measures.T, strict=True)
        points = [self.curves[each.name].at(column) for each, column in pairs]
        levels: Vector = self.constant + np.sum(points, axis=0) + finish
        return levels


def standards_for(wiki: WikiInfo) -> Standards:
    return _load()["english" if wiki.is_english else "other"]


@cache
def _load() -> dict[str, Standards]:
    return msgspec.json.decode(STANDARDS_FILE.read_bytes(), type=dict[str, Standards])
