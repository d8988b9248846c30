"""How each ranking of the articles agrees with their assessments (Hu et al. 2007, section 4)."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np

from bot.analysis.quality.authority.contributions import Vector
from bot.analysis.quality.authority.decay import Decay
from bot.analysis.quality.metrics import interval, ndcg, reward, spearman
from bot.analysis.quality.model import CLASSES_BEST_FIRST
from bot.analysis.text.plurals import counted
from bot.common.records import CLASSES
from bot.evaluation.rankings import SWEPT, Rankings, hybrid_by_rank, hybrid_by_score
from bot.evaluation.table import Cell, EvaluationTable

Classes = Sequence[str | None]

LENGTH = "length"
_HYBRIDS = ("basic", "peerreview", "probreview S2", "history")
_GAMMAS = tuple(step / 10 for step in range(11))
_TOP = 100
_MOST_RESAMPLED = 5_000_000  # articles times rounds, so that a huge project takes minutes


def class_counts(classes: Classes) -> EvaluationTable:
    rows = tuple(
        (name or "Unassessed", count, 100 * count / len(classes), reward(name))
        for name, count in _counts(classes).items()
    )
    return EvaluationTable(
        "table-1",
        "Articles by class (Hu et al., table 1)",
        ("class", "articles", "percent", "reward"),
        rows,
        "An article gains 2^reward - 1 in NDCG. The paper is older than class C, which counts as "
        "Start here. A featured list counts as FA, and any other list as Start.",
    )


def ndcg_at_boundaries(scores: Mapping[str, Vector], classes: Classes) -> EvaluationTable:
    rewards, cuts = _rewards(classes), _boundaries(classes)
    note = "Each k ends a class of table 1. Tied articles share their gains."
    return EvaluationTable(
        "figure-2",
        "NDCG@k at the class boundaries (Hu et al., figure 2)",
        ("model", *(f"k={k}" for k in cuts)),
        tuple((name, *(ndcg(scores[name], rewards, k) for k in cuts)) for name in scores),
        note if rewards.any() else "NDCG is undefined: no article is assessed as B or better.",
    )


def against_length(scores: Mapping[str, Vector], classes: Classes) -> EvaluationTable:
    rewards, length = _rewards(classes), scores[LENGTH]
    graded = [at for at, name in enumerate(classes) if name in CLASSES]
    grades = [CLASSES.index(name) for name in classes if name in CLASSES]
    k, rounds = min(_TOP, len(classes)), min(1000, max(100, _MOST_RESAMPLED // len(classes)))

    def lead(model: Vector, baseline: Vector, rewards: Vector) -> float:
        return ndcg(model, rewards, k) - ndcg(baseline, rewards, k)

    def row(name: str, model: Vector) -> tuple[Cell, ...]:
        bounds = interval(lead, model, length, rewards, rounds=rounds)
        measures = ndcg(model, rewards, k), lead(model, length, rewards), *bounds
        return name, *measures, spearman(model[graded], grades)

    return EvaluationTable(
        "against-length",
        "Each ranking against length",
        ("model", f"NDCG@{k}", "lead over length", "low", "high", "Spearman with class"),
        tuple(row(name, model) for name, model in scores.items()),
        "Low and high bound a 95% bootstrap interval of the lead. Spearman's correlation is over "
        f"the {counted(len(graded), 'article')} assessed from Stub to FA.",
    )


def correlations(scores: Mapping[str, Vector]) -> EvaluationTable:
    return EvaluationTable(
        "table-3",
        "Spearman's correlation between the rankings (Hu et al., table 3)",
        ("model", *scores),
        tuple((a, *(spearman(scores[a], scores[b]) for b in scores)) for a in scores),
    )


def alpha_sweep(rankings: Rankings, classes: Classes) -> EvaluationTable:
    rewards = _rewards(classes)

    def change(decay: Decay, k: int) -> float:
        usual = ndcg(rankings.probreview[Decay(decay.scheme)].quality, rewards, k)
        swept = ndcg(rankings.probreview[decay].quality, rewards, k)
        return 100 * (swept / usual - 1) if usual else math.nan

    return EvaluationTable(
        "table-4",
        "Percent change in ProbReview's NDCG@k from alpha = 7 (Hu et al., table 4)",
        ("k", *(f"{decay.scheme} alpha={decay.alpha}" for decay in SWEPT)),
        tuple((k, *(change(decay, k) for decay in SWEPT)) for k in _boundaries(classes)),
    )


def words_by_class(length: Vector, classes: Classes) -> EvaluationTable:
    def row(name: str | None) -> tuple[Cell, ...]:
        words = length[[each == name for each in classes]]
        spread = float(words.std(ddof=1)) if len(words) > 1 else None
        return name or "Unassessed", float(words.mean()), spread

    return EvaluationTable(
        "table-5",
        "Scored words per article in each class (Hu et al., table 5)",
        ("class", "mean", "standard deviation"),
        tuple(map(row, _counts(classes))),
    )


def gamma_sweeps(scores: Mapping[str, Vector], classes: Classes) -> list[EvaluationTable]:
    rewards, length, k = _rewards(classes), scores[LENGTH], len(classes)
    return [
        EvaluationTable(
            f"figure-3{letter}",
            f"NDCG@{k} of hybrids with length, by {how} (Hu et al., figure 3{letter})",
            ("gamma", *_HYBRIDS),
            tuple(
                (gamma, *(ndcg(mix(length, scores[name], gamma), rewards, k) for name in _HYBRIDS))
                for gamma in _GAMMAS
            ),
            "Gamma is the weight of length.",
        )
        for letter, how, mix in (("a", "score", hybrid_by_score), ("b", "rank", hybrid_by_rank))
    ]


def _rewards(classes: Classes) -> Vector:
    return np.array([reward(name) for name in classes], dtype=np.float64)


def _counts(classes: Classes) -> dict[str | None, int]:
    counts = Counter(classes)
    return {name: counts[name] for name in (*CLASSES_BEST_FIRST, None) if counts[name]}


def _boundaries(classes: Classes) -> list[int]:
    return list(accumulate(_counts(classes).values()))
