"""Ratings that look too low or decayed, and a class for each article that has none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.analysis.quality.measures import MEASURES, load_standards, measure
from bot.analysis.quality.model import (
    ESTIMATED_CLASSES,
    Change,
    ClassEstimate,
    Reassessment,
    Signals,
    Structure,
)
from bot.analysis.quality.ranking import ENOUGH_TO_COMPARE
from bot.analysis.quality.reasons import reasons
from bot.common.records import WikiInfo

SURE = 0.9  # the estimate's probability that a rating is off, before it is questioned
_C, _B, _GA = (ESTIMATED_CLASSES.index(name) for name in ("C", "B", "GA"))


@dataclass(frozen=True, slots=True)
class _Peers:
    """The median article of one class."""

    level: float | None  # its estimate; None if the project has too few to tell
    measures: NDArray[np.float64]


def reassess(articles: Sequence[Signals], wiki: WikiInfo) -> list[Reassessment | None]:
    """Standards differ by year, project and language, so the project's own articles must agree.

    Where it has too few to ask, the estimate decides alone, but only in English.
    """
    peers = {level: _peers(articles, level) for level in range(len(ESTIMATED_CLASSES))}
    return [
        _reassess(article, article.estimate, peers, wiki)
        if article.estimate and article.is_graded
        else None
        for article in articles
    ]


def _peers(articles: Sequence[Signals], level: int) -> _Peers:
    rated = [(a.structure, a.estimate.level) for a in articles if a.level == level and a.estimate]
    if len(rated) < ENOUGH_TO_COMPARE:
        typical = load_standards().typical[ESTIMATED_CLASSES[level]]
        return _Peers(None, np.array([typical[name] for name in MEASURES]))
    structures, estimates = zip(*rated, strict=True)
    return _Peers(float(np.median(estimates)), np.median(measure(structures), axis=0))


def _reassess(
    article: Signals, estimate: ClassEstimate, peers: Mapping[int, _Peers], wiki: WikiInfo
) -> Reassessment | None:
    chances = estimate.probabilities
    predicted = ESTIMATED_CLASSES.index(estimate.predicted_class)
    if not (is_cited := article.structure.footnotes or article.structure.cited_share):
        predicted = min(predicted, _C)  # B class asks for inline citations

    def propose(change: Change, level: int, confidence: float, against: int) -> Reassessment:
        why = _why(article.structure, peers, against, better=level > against)
        return Reassessment(change, ESTIMATED_CLASSES[level], round(min(confidence, 1), 3), why)

    def peers_agree(level: int, direction: int) -> bool:
        median = peers[level].level
        return wiki.is_english if median is None else direction * (estimate.level - median) >= 0

    if article.level is None:
        # A class above B takes a review, and cannot simply be given.
        highest = _B if is_cited else _C
        level = min(predicted, highest)
        confidence = sum(chances[level:]) if level == highest else chances[level]
        return propose(Change.UNASSESSED, level, confidence, level - 1 if level else 1)
    rated = int(article.level)
    if rated >= _GA:
        confidence = sum(chances[:_GA])
        if confidence >= SURE and predicted < _GA and peers_agree(_B, -1):
            return propose(Change.DECAYED, predicted, confidence, rated)
        return None
    confidence = sum(chances[rated + 1 :])
    if confidence >= SURE:
        for level in range(min(predicted, max(_B, rated + 1)), rated, -1):
            if peers_agree(level, 1):
                return propose(Change.TOO_LOW, level, confidence, rated)
    return None


def _why(
    structure: Structure, peers: Mapping[int, _Peers], against: int, *, better: bool
) -> tuple[str, ...]:
    """Compares with class `against`, or one further off if that gives fewer than two reasons."""
    found: tuple[str, ...] = ()
    for level in range(against, -1, -1) if better else range(against, len(peers)):
        whose = "this project's" if peers[level].level is not None else "English Wikipedia's"
        typical = f"{whose} typical {ESTIMATED_CLASSES[level]}"
        found = max(
            found, reasons(structure, peers[level].measures, typical, better=better), key=len
        )
        if len(found) >= 2:
            break
    return found
