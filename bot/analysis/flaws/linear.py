"""A logistic model over named features. scripts/train_flaws.py writes the weights."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import repeat

import msgspec

from bot.analysis.data import WEIGHTS


@dataclass(frozen=True, slots=True)
class Features:
    measures: Mapping[str, float]
    terms: Iterable[str]  # each once
    term_value: float = 1.0


@dataclass(frozen=True, slots=True)
class Linear:
    bias: float
    measures: dict[str, float]
    terms: dict[str, float]

    def probability(self, features: Features) -> float:
        score = self.bias + sum(self.measures[n] * v for n, v in features.measures.items())
        # fsum is exact, so the order of a set of terms cannot change the result.
        score += features.term_value * math.fsum(map(self.terms.get, features.terms, repeat(0.0)))
        return 0.5 + 0.5 * math.tanh(score / 2)


@cache
def load_model(name: str) -> Linear:
    return msgspec.json.decode((WEIGHTS / f"{name}.json").read_bytes(), type=Linear)
