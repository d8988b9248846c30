"""Verdicts on the articles of WiCE and VitaminC that were set aside before any was read.

python -m benchmarks.claims DATA_DIR [--development]

The weights and rules were made on the other two thirds, which --development measures instead.
"""

import time
from collections import Counter

import numpy as np
from scipy.stats import binomtest

from benchmarks.claim_sets import SUPPORTED, LabelledClaim, planted, read_claims, unrelated
from benchmarks.harness import data_parser, figure
from bot.analysis.citations.judge import judge, open_source
from bot.analysis.citations.model import Judgement, SourcePage, Verdict
from bot.analysis.quality.metrics import auc

FAULTS = (Verdict.DIFFERS, Verdict.NOT_FOUND)


def verify(each: LabelledClaim) -> Judgement:
    return judge(each.title, each.claim, [open_source(SourcePage(each.source))])


def share(hits: list[bool]) -> str:
    low, high = binomtest(sum(hits), len(hits)).proportion_ci(method="wilson")
    return f"{sum(hits)} of {len(hits)}, {np.mean(hits):.1%} ({low:.1%} to {high:.1%})"


def print_verdicts(name: str, claims: list[LabelledClaim]) -> list[Judgement]:
    found = list(map(verify, claims))
    for label in sorted({each.label for each in claims}):
        given = [
            one.verdict for each, one in zip(claims, found, strict=True) if each.label == label
        ]
        print(f"{name}, {label}: either fault {share([each in FAULTS for each in given])}")
        print(f"    called supported {share([each is Verdict.SUPPORTED for each in given])}")
        print("   ", {str(verdict): count for verdict, count in Counter(given).most_common()})
    return found


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--development", action="store_true")
    args = parser.parse_args()
    wice, vitaminc = (
        read_claims(args.data, name, set_aside=not args.development)
        for name in ("wice-dev.jsonl", "vitaminc.jsonl.zst")
    )
    print("Brackets hold 95% intervals: bootstrap for AUC, Wilson for shares.")
    verify(wice[0])  # loads the word list
    start = time.process_time()
    found = print_verdicts("WiCE", wice)
    print(
        f"Sentences a second, each with a new page: {len(wice) / (time.process_time() - start):.0f}"
    )
    right = np.array([each.label == SUPPORTED for each in wice])
    scores = np.array([each.score or 0.0 for each in found])
    print(f"WiCE: AUC, supported against the rest, {figure(auc, scores, right)}")
    wrong = [error for each in wice if each.label == SUPPORTED for error in planted(each)]
    reported = [each.verdict in FAULTS for each in print_verdicts("Planted", wrong)]
    print(f"Planted errors reported: {share(reported)}")
    print_verdicts("WiCE", unrelated(wice))
    print_verdicts("VitaminC", vitaminc)


if __name__ == "__main__":
    main()
