"""Fit the confidence of extracted facts on CaRB's dev split, and report it cross-validated.

    python -m scripts.fit_fact_confidence DATA_DIR

An extraction is right when one gold tuple holds four fifths of the words of its three parts, and
shares a word with it in the relation and in the first argument.
"""

from collections import Counter, defaultdict
from itertools import pairwise

import numpy as np
from sklearn.model_selection import GroupKFold

from benchmarks.carb import Triple, best_f1, read_gold
from benchmarks.harness import data_parser
from bot.analysis.facts.extraction import CONFIDENCE_MODEL
from bot.analysis.facts.patterns import Extraction, extractions
from bot.analysis.logistic import Features, Logistic
from bot.analysis.quality.metrics import auc
from scripts.fitting import fit_logistic, save_logistic

RIGHT_SHARE = 0.8


def as_triple(each: Extraction, score: float = 1.0) -> Triple:
    return Triple(each.relation, each.arg1, f"{each.arg2} {each.context}", score)


def agrees(each: Extraction, gold: Triple) -> bool:
    words = Counter(f"{each.arg1} {each.relation} {each.arg2}".split())
    shared = words & Counter(f"{gold.arg1} {gold.relation} {gold.arg2}".split())
    pairs = ((each.relation, gold.relation), (each.arg1, gold.arg1))
    aligned = all(set(ours.split()) & set(theirs.split()) for ours, theirs in pairs)
    return aligned and shared.total() >= RIGHT_SHARE * words.total()


def fit(rows: list[Features], right: np.ndarray) -> Logistic:
    return fit_logistic(rows, right, ~right, inverse_penalty=0.2)


def print_calibration(scores: np.ndarray, right: np.ndarray) -> None:
    print(f"{len(right)} extractions, {right.mean():.0%} right; AUC {auc(scores, right):.3f}")
    for low, high in pairwise((0, 0.2, 0.4, 0.6, 0.8, 1)):
        if (band := (scores >= low) & (scores < high)).any():
            print(
                f"confidence {low:.1f} to {high:.1f}: {band.sum():4} extractions, "
                f"mean {scores[band].mean():.2f}, right {right[band].mean():.2f}"
            )


def main() -> None:
    gold = read_gold(data_parser(__doc__).parse_args().data)
    pairs = [(sentence, each) for sentence in gold for each in extractions(sentence)]
    sentences, found = zip(*pairs, strict=True)
    right = np.array([any(agrees(each, one) for one in gold[sentence]) for sentence, each in pairs])
    rows = [Features({}, each.features) for each in found]
    scores = np.zeros(len(found))
    for train, test in GroupKFold(10).split(found, groups=sentences):
        model = fit([rows[index] for index in train], right[train])
        scores[test] = [model.probability(rows[index]) for index in test]
    predicted = defaultdict(list)
    for (sentence, each), score in zip(pairs, scores, strict=True):
        predicted[sentence].append(as_triple(each, score))
    print(
        "Ten-fold, by sentence: F1 {:.3f}, precision {:.3f}, recall {:.3f}".format(
            *best_f1(gold, predicted)
        )
    )
    print_calibration(scores, right)
    save_logistic(CONFIDENCE_MODEL, fit(rows, right))


if __name__ == "__main__":
    main()
