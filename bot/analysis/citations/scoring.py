"""From a comparison's features to a score and a verdict: two logistic regressions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import msgspec

from bot.analysis.data import WEIGHTS

WEIGHTS_FILE = WEIGHTS / "verdicts.json"


@dataclass(frozen=True, slots=True)
class Logistic:
    intercept: float
    weights: tuple[float, ...]

    def chance(self, features: Sequence[float]) -> float:
        products = (weight * value for weight, value in zip(self.weights, features, strict=True))
        return (1 + math.tanh((self.intercept + sum(products)) / 2)) / 2


@dataclass(frozen=True, slots=True)
class Model:
    wholly: Logistic  # that the source supports all of the claim
    at_all: Logistic  # that it supports at least a part
    not_found_below: float  # a threshold on `at_all`


@cache
def fitted_model() -> Model:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Model)
