"""Fit the verdicts on WiCE's dev split (Kamoi et al. 2023), and write the weights.

python -m scripts.fit_claim_verdicts DATA_DIR
"""

from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from benchmarks.harness import data_parser
from bot.analysis.citations.claim import read_claim
from bot.analysis.citations.comparison import compare
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.scoring import AT_ALL, WHOLLY, VerdictModels
from bot.analysis.logistic import Features
from scripts.fitting import fit_logistic, save_logistic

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
    found = (compare(read_claim(e.title, e.claim), [Passages(e.source)]) for e in examples)
    return np.array([Features(each.features._asdict()) for each in found])


def fit(features: np.ndarray, labels: np.ndarray) -> VerdictModels:
    wholly, at_all = (
        fit_logistic(features, wanted, ~wanted, inverse_penalty=0.1)
        for wanted in (labels == SUPPORTED, labels != NOT_SUPPORTED)
    )
    chances = np.array([at_all.probability(row) for row in features])
    threshold = min(np.quantile(chances[labels == k], share) for k, share in FALSE_ALARMS.items())
    return VerdictModels(wholly, at_all, round(float(threshold), 3))


def main() -> None:
    examples = read_examples(data_parser(__doc__).parse_args().data)
    models = fit(features_of(examples), np.array([example.label for example in examples]))
    save_logistic(WHOLLY, models.wholly)
    save_logistic(AT_ALL, models.at_all)
    print(f"not_found_below: {models.not_found_below}")


if __name__ == "__main__":
    main()
