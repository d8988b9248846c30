"""Verdicts on WiCE's dev split, cross-validated by article, beside plain word overlap.

python -m benchmarks.claims DATA_DIR
"""

import re
import time
from collections import Counter
from collections.abc import Callable

import numpy as np
from scipy.stats import binomtest
from sklearn.model_selection import GroupKFold

from benchmarks.harness import data_parser, figure
from bot.analysis.citations.judge import judge, open_source
from bot.analysis.citations.model import Judgement, SourcePage, Verdict
from bot.analysis.citations.scoring import VerdictModels
from bot.analysis.citations.terms import key_of
from bot.analysis.quality.metrics import auc
from bot.analysis.text.words import STOP_WORDS
from scripts.fit_claim_verdicts import (
    LABELS,
    PARTLY,
    SUPPORTED,
    Example,
    features_of,
    fit,
    read_examples,
)

WORD = re.compile(r"\w+")


def overlap(example: Example) -> float:
    """The share of the claim's words in the best four sentences. WiCE has one to a line."""
    claim = set(WORD.findall(example.claim.lower())) - STOP_WORDS
    shared = [claim & set(WORD.findall(line)) for line in example.source.lower().splitlines()]
    return len(set().union(*sorted(shared, key=len)[-4:])) / len(claim)


def verify(example: Example, model: VerdictModels | None = None) -> Judgement:
    return judge(example.title, example.claim, [open_source(SourcePage(example.source))], model)


def cross_validate(examples: list[Example], labels: np.ndarray) -> list[Judgement]:
    features, found = features_of(examples), {}
    for train, test in GroupKFold(10).split(features, groups=[each.title for each in examples]):
        model = fit(features[train], labels[train])
        found |= {index: verify(examples[index], model) for index in test}
    return [found[index] for index in range(len(examples))]


def claims_per_second(check: Callable[[Example], object], examples: list[Example]) -> float:
    key_of.cache_clear()
    start = time.process_time()
    for example in examples:
        check(example)
    return len(examples) / (time.process_time() - start)


def share(hits: np.ndarray) -> str:
    low, high = binomtest(int(hits.sum()), len(hits)).proportion_ci(method="wilson")
    return f"{hits.sum()} of {len(hits)}, {hits.mean():.1%} ({low:.1%} to {high:.1%})"


def print_aucs(name: str, scores: np.ndarray, labels: np.ndarray) -> None:
    for others, rows in (("the rest", labels != ""), ("not supported", labels != PARTLY)):
        columns = scores[rows], labels[rows] == SUPPORTED
        print(f"{name}: AUC against {others} {figure(auc, *columns)}")


def main() -> None:
    examples = read_examples(data_parser(__doc__).parse_args().data)
    labels = np.array([example.label for example in examples])
    found = cross_validate(examples, labels)
    verdicts = np.array([each.verdict.value for each in found])
    print("Brackets hold 95% intervals: bootstrap for AUC, Wilson for shares.")
    print_aucs("Overlap", np.array([overlap(example) for example in examples]), labels)
    print_aucs("Ours", np.array([each.score or 0.0 for each in found]), labels)
    right = (verdicts == Verdict.SUPPORTED) == (labels == SUPPORTED)
    print(f"Accuracy, supported against the rest: {share(right)}")
    for label in LABELS:
        given = verdicts[labels == label]
        print(f"Labelled {label}: not found {share(given == Verdict.NOT_FOUND)}")
        print("   ", dict(Counter(given.tolist()).most_common()))
    passes = [[claims_per_second(check, examples) for check in (overlap, verify)] for _ in range(5)]
    baseline, ours = np.median(passes, axis=0)
    print(
        f"Claims a second: overlap {baseline:.0f}, ours {ours:.0f}: {baseline / ours:.1f}x its time"
    )


if __name__ == "__main__":
    main()
