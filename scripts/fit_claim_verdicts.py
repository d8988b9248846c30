"""Fit the chance that a source supports a sentence, and write the weights.

python -m scripts.fit_claim_verdicts DATA_DIR

It uses WiCE's dev split (Kamoi et al. 2023) and VitaminC (Schuster et al. 2021), without the
articles that benchmarks.claims sets aside. The two weigh the same, though one is far larger.
"""

import numpy as np

from benchmarks.claim_sets import SUPPORTED, LabelledClaim, read_claims
from benchmarks.harness import data_parser
from bot.analysis.citations.claim import read_claim
from bot.analysis.citations.comparison import compare
from bot.analysis.citations.judge import SUPPORT_MODEL, open_source
from bot.analysis.citations.model import SourcePage
from bot.analysis.logistic import Features, Logistic
from scripts.fitting import fit_logistic, save_logistic


def features_of(each: LabelledClaim) -> Features:
    page = open_source(SourcePage(each.source)).passages
    return compare(read_claim(each.title, each.claim), [page]).features


def fit(wice: list[tuple[Features, bool]], vitaminc: list[tuple[Features, bool]]) -> Logistic:
    rows, right = zip(*wice, *vitaminc, strict=True)
    weights = np.array([1.0] * len(wice) + [len(wice) / len(vitaminc)] * len(vitaminc))
    return fit_logistic(rows, weights * right, weights * ~np.array(right), inverse_penalty=0.1)


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    wice, vitaminc = (
        [
            (features_of(each), each.label == SUPPORTED)
            for each in read_claims(data, name, set_aside=False)
            if read_claim(each.title, each.claim).terms
        ]
        for name in ("wice-dev.jsonl", "vitaminc.jsonl.zst")
    )
    save_logistic(SUPPORT_MODEL, fit(wice, vitaminc))


if __name__ == "__main__":
    main()
