"""`quality`: one score from text, history and support, on the scale of 0 (Stub) to 5 (FA)."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.quality.measures import load_standards, measure, scaled
from bot.quality.metrics import ranks, spearman
from bot.quality.model import Agreement, Ranking, Signals
from bot.records import WikiInfo

Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]

# Classes gained by the article that most exceeds what its text predicts; the worst loses as much.
HISTORY_WEIGHT, SUPPORT_WEIGHT = 0.4, 0.2
ENOUGH_TO_COMPARE = 10  # articles that have a signal, or an assessment
ENOUGH_TO_FIT = 30  # assessed articles
_ENOUGH_VARIETY = 5  # of them outside the commonest class
_RIDGE = 10.0  # the fixed weights count for about as much as this many assessments


def rank(articles: Sequence[Signals], wiki: WikiInfo) -> Ranking:
    graded = [article for article in articles if article.is_graded]
    if not graded:
        return Ranking((None,) * len(articles), None, fitted=False)
    parts = scaled(measure([article.structure for article in graded]))
    standards = load_standards()
    by_measures = parts @ standards.weight_vector + standards.intercept
    estimated = _column([a.estimate.level if a.estimate else None for a in graded])
    estimated = np.where(np.isnan(estimated), by_measures, estimated)
    # The estimate knows more, but only in English, and it levels off among the best and the worst.
    text = (by_measures + estimated) / 2 if wiki.is_english else by_measures
    history = _excess(np.log1p(_column([article.history for article in graded])), parts)
    support = _excess(_column([article.support for article in graded]), parts)
    quality = text + HISTORY_WEIGHT * history + SUPPORT_WEIGHT * support

    levels = _column([article.level for article in graded])
    fitted = _can_fit(levels)
    if fitted:
        quality = _fit(np.column_stack([estimated, by_measures, history, support]), quality, levels)
    scores = iter(quality.round(6).tolist())
    return Ranking(
        tuple(next(scores) if article.is_graded else None for article in articles),
        _agreement(graded, quality, levels),
        fitted,
    )


def _column(values: Sequence[float | None]) -> Vector:
    return np.array(values, dtype=np.float64)


def _excess(signal: Vector, parts: Matrix) -> Vector:
    """How far a signal exceeds what the text predicts of it, as a rank from -1 to 1.

    A missing signal gets 0, the mean of the others. So it neither helps nor harms, even though
    the best and longest articles tend to be read first.
    """
    known = ~np.isnan(signal)
    excess = np.zeros(len(signal))
    count = int(known.sum())
    if count >= ENOUGH_TO_COMPARE:
        length = parts[known, 0] - parts[known, 0].mean()
        centred = signal[known] - signal[known].mean()
        residuals = centred - length * (length @ centred) / max(length @ length, 1e-9)
        excess[known] = (2 * ranks(residuals.round(9)) - count - 1) / (count - 1)
    return excess


def _can_fit(levels: Vector) -> bool:
    _, sizes = np.unique(levels[~np.isnan(levels)], return_counts=True)
    return bool(sizes.sum() >= ENOUGH_TO_FIT and sizes.sum() - sizes.max() >= _ENOUGH_VARIETY)


def _fit(signals: Matrix, fixed: Vector, levels: Vector) -> Vector:
    """Ridge regression of what the fixed weights leave unexplained.

    Each assessed article is scored by the fit to all the others, which the hat matrix gives
    exactly: its own rating has no part in its score.
    """
    assessed = ~np.isnan(levels)
    inputs = (signals - signals.mean(axis=0)) / np.maximum(signals.std(axis=0), 1e-6)
    design = np.column_stack([inputs, np.ones(len(inputs))])
    penalty = np.diag([_RIDGE] * inputs.shape[1] + [0.0])
    seen, errors = design[assessed], (levels - fixed)[assessed]
    inverse = np.linalg.inv(seen.T @ seen + penalty)
    correction: Vector = design @ (inverse @ (seen.T @ errors))
    leverage = ((seen @ inverse) * seen).sum(axis=1)
    correction[assessed] = (correction[assessed] - leverage * errors) / (1 - leverage)
    return fixed + correction


def _agreement(articles: Sequence[Signals], quality: Vector, levels: Vector) -> Agreement | None:
    assessed = ~np.isnan(levels)

    def correlation(scores: Vector) -> float | None:
        """None unless it covers every assessed article, or it would not compare with the rest."""
        if assessed.sum() < ENOUGH_TO_COMPARE or np.isnan(scores[assessed]).any():
            return None
        value = spearman(scores[assessed], levels[assessed])
        return None if math.isnan(value) else value

    ours = correlation(quality)
    length = correlation(_column([article.structure.words for article in articles]))
    if ours is None or length is None:
        return None
    history = correlation(_column([article.history for article in articles]))
    probreview = correlation(_column([article.probreview for article in articles]))
    return Agreement(int(assessed.sum()), ours, length, history, probreview)
