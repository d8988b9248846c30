"""Logistic regression over named features, and the one format of its weight files.

>>> model = Logistic(bias=-1.0, measures={"length": 0.5}, terms={"claimed": 2.0})
>>> round(model.probability(Features({"length": 2}, ["claimed", "unseen"])), 2)
0.88
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from pathlib import Path

import msgspec

from bot.analysis.data import WEIGHTS


class Features(msgspec.Struct, frozen=True):
    measures: Mapping[str, float]
    terms: Collection[str] = ()  # each once; one without a weight counts for nothing
    term_value: float = 1.0


@dataclass(frozen=True, slots=True)
class Logistic:
    bias: float
    measures: dict[str, float]
    terms: dict[str, float]

    def probability(self, features: Features) -> float:
        score = self.bias + sum(self.measures[n] * v for n, v in features.measures.items())
        # fsum is exact, so the order of a set of terms cannot change the result.
        score += features.term_value * math.fsum(map(self.terms.get, features.terms, repeat(0.0)))
        return 0.5 + 0.5 * math.tanh(score / 2)


def weights_file(name: str) -> Path:
    return WEIGHTS / f"{name}.json"


@cache
def load_logistic(name: str) -> Logistic:
    return msgspec.json.decode(weights_file(name).read_bytes(), type=Logistic)
