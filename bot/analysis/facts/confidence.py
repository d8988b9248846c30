"""The probability that an extraction is right: a logistic model, as in ReVerb.

scripts/fit_fact_confidence.py writes the weights.
"""

import json
import math
from collections.abc import Iterable, Mapping
from functools import cache

from bot.analysis.data import WEIGHTS

WEIGHTS_FILE = WEIGHTS / "fact-confidence.json"
INTERCEPT = "intercept"


def confidence(features: Iterable[str], weights: Mapping[str, float] | None = None) -> float:
    weights = weights or _fitted_weights()
    logit = weights[INTERCEPT] + sum(weights.get(feature, 0.0) for feature in features)
    return round(1 / (1 + math.exp(-logit)), 3)


@cache
def _fitted_weights() -> dict[str, float]:
    return dict(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
