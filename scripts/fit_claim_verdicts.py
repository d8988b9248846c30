"""Fit the verdicts on WiCE's dev split (Kamoi et al. 2023), and write the weights.

python -m scripts.fit_claim_verdicts DATA_DIR
"""

import json
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.harness import data_parser
from bot.analysis.citations.claim import read_claim
from bot.analysis.citations.comparison import compare
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.scoring import WEIGHTS_FILE, Logistic, Model

LABELS = NOT_SUPPORTED, PARTLY, SUPPORTED = ("not_supported", "partially_supported", "supported")
# Under the aims of 3% and 15%, to leave room for other data.
FALSE_ALARMS = {SUPPORTED: 0.02, PARTLY: 0.12}


@dataclass(frozen=True)
class Example:
    title: str
    claim: str
    source: str
    label: str


def read_examples(data: Path) -> list[Example]:
    lines = (data / "claims" / "wice-dev.jsonl").read_bytes()
    return msgspec.json.Decoder(Example).decode_lines(lines)


def features_of(examples: list[Example]) -> np.ndarray:
    return np.array(
        [compare(read_claim(e.title, e.claim), [Passages(e.source)]).features for e in examples]
    )


def fit_logistic(features: np.ndarray, wanted: np.ndarray) -> Logistic:
    mean, spread = features.mean(axis=0), features.std(axis=0)
    fitted = LogisticRegression(C=0.1).fit((features - mean) / spread, wanted)
    weights = fitted.coef_[0] / spread
    intercept = fitted.intercept_[0] - weights @ mean
    return Logistic(round(float(intercept), 3), tuple(weights.round(3).tolist()))


def fit(features: np.ndarray, labels: np.ndarray) -> Model:
    at_all = fit_logistic(features, labels != NOT_SUPPORTED)
    chances = np.array([at_all.chance(row) for row in features])
    threshold = min(np.quantile(chances[labels == k], share) for k, share in FALSE_ALARMS.items())
    return Model(fit_logistic(features, labels == SUPPORTED), at_all, round(float(threshold), 3))


def main() -> None:
    examples = read_examples(data_parser(__doc__).parse_args().data)
    model = fit(features_of(examples), np.array([example.label for example in examples]))
    WEIGHTS_FILE.write_text(json.dumps(msgspec.to_builtins(model), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
