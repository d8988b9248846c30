"""The few plain measures of a text that rank it in any language, and that explain its class."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.model import CLASS_WEIGHTS, Structure

COUNTS = ("characters", "lead_characters", "images", "links", "footnotes", "sources")
MEASURES = (*COUNTS, "cited_share")


@dataclass(frozen=True, slots=True)
class Standards:
    """What English Wikipedia's classes look like, as scripts/train_classes.py finds it."""

    intercept: float
    weights: Mapping[str, float]  # classes gained for each unit of a scaled measure
    length_intercept: float  # of the fit to length alone
    length_weight: float
    typical: Mapping[str, Mapping[str, float]]  # by class, the median of each measure

    @property
    def weight_vector(self) -> NDArray[np.float64]:
        return np.array([self.weights[name] for name in MEASURES])


@cache
def load_standards() -> Standards:
    return Standards(**json.loads((CLASS_WEIGHTS / "standards.json").read_text(encoding="utf-8")))


def measure(structures: Sequence[Structure]) -> NDArray[np.float64]:
    rows = [[getattr(structure, name) for name in MEASURES] for structure in structures]
    return np.array(rows, dtype=np.float64).reshape(-1, len(MEASURES))


def scaled(measures: NDArray[np.float64]) -> NDArray[np.float64]:
    """Counts as ln(1 + n): a wordier language then shifts every article's score alike."""
    return np.where(np.arange(len(MEASURES)) < len(COUNTS), np.log1p(measures), measures)
