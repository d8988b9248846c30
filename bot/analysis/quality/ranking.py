"""`quality`: one score from text, history and support, from about 0 (Stub) to about 5 (FA)."""

import math
from collections.abc import Sequence

import numpy as np

from bot.analysis.quality.authority.model import Vector
from bot.analysis.quality.classes import Matrix
from bot.analysis.quality.measures import load_standards, measure, scaled
from bot.analysis.quality.metrics import ranks, spearman
from bot.analysis.quality.model import Agreement, Ranking, Signals
from bot.common.records import WikiInfo

# Classes for a unit of ln(history); from the least supported article to the best supported; and
# for leaning from the text score to the class estimate alone (1) or the measures alone (-1).
# The last stops short of 1 because the estimate levels off among the best and the worst.
FIXED_WEIGHTS = np.array([0.5, 0.4, 0.8])
_LEAST_WEIGHTS, _MOST_WEIGHTS = (0.0, 0.0, -1.0), (2.0, 2.0, 1.0)
_MAX_EXCESS = 1.5  # so that an odd history, such as a bot's alone, cannot outweigh the text
ENOUGH_TO_COMPARE = 10  # articles that have a signal, or an assessment
ENOUGH_TO_FIT = 30  # assessed articles
_ENOUGH_VARIETY = 5  # of them outside the commonest class
_RIDGE = 3.0  # ratings scatter by about 0.9 of a class, and a weight may be off by about 0.5
_LEAST_SLOPE = 0.25  # ratings that hardly follow the text must not magnify noise


def rank(articles: Sequence[Signals], wiki: WikiInfo) -> Ranking:
    graded = [article for article in articles if article.is_graded]
    if not graded:
        return Ranking((None,) * len(articles), None, fitted=False)
    parts = scaled(measure([article.structure for article in graded]))
    standards = load_standards()
    by_measures = parts @ standards.weight_vector + standards.intercept
    estimated = _column([a.estimate.level if a.estimate else None for a in graded])
    estimated = np.where(np.isnan(estimated), by_measures, estimated)
    # The estimate knows more than the measures, but only in English. Other wikis cite less or in
    # other ways, so there half of the weight goes to length, which means the same everywhere.
    length = parts[:, 0]
    by_length = standards.length_intercept + standards.length_weight * length
    text = (by_measures + (estimated if wiki.is_english else by_length)) / 2
    history = _excess(np.log1p(_column([article.history for article in graded])), length)
    support = _excess(_percentiles(_column([article.support for article in graded])), length)
    lean = estimated - text if wiki.is_english else np.zeros(len(text))
    signals = np.column_stack([history, support, lean])

    levels = _column([article.level for article in graded])
    fitted = _can_fit(levels)
    weights = _fit_weights(text, signals, levels) if fitted else FIXED_WEIGHTS
    quality = text + (signals * weights).sum(axis=1)
    scores = iter(quality.round(6).tolist())
    return Ranking(
        tuple(next(scores) if article.is_graded else None for article in articles),
        _agreement(graded, quality, levels),
        fitted,
    )


def _column(values: Sequence[float | None]) -> Vector:
    return np.array(values, dtype=np.float64)


def _percentiles(signal: Vector) -> Vector:
    known = ~np.isnan(signal)
    shares = signal.copy()
    shares[known] = ranks(signal[known]) / max(known.sum(), 1)
    return shares


def _excess(signal: Vector, length: Vector) -> Vector:
    """How far a signal exceeds what is usual in the project for an article of that length.

    A missing signal gets 0, the mean of the others. So it neither helps nor harms, even though
    the best and longest articles tend to be read first.
    """
    known = ~np.isnan(signal)
    excess = np.zeros(len(signal))
    if known.sum() >= ENOUGH_TO_COMPARE:
        x, y = length[known] - length[known].mean(), signal[known] - signal[known].mean()
        residuals = (y - x * (x @ y) / max(x @ x, 1e-9)).clip(-_MAX_EXCESS, _MAX_EXCESS)
        excess[known] = residuals - residuals.mean()
    return excess


def _can_fit(levels: Vector) -> bool:
    _, sizes = np.unique(levels[~np.isnan(levels)], return_counts=True)
    return bool(sizes.sum() >= ENOUGH_TO_FIT and sizes.sum() - sizes.max() >= _ENOUGH_VARIETY)


def _fit_weights(text: Vector, signals: Matrix, levels: Vector) -> Matrix:
    """Each article's weights, by ridge regression of the ratings that shrinks to the fixed ones.

    An assessed article gets those of the fit to all the others, which has a closed form. Only their
    ratio to the text's weight is kept. With the slope and intercept as well, leaving out a good
    article would lower its score against the unassessed ones.
    """
    assessed = ~np.isnan(levels)
    by_fixed_weights = text + signals @ FIXED_WEIGHTS
    design = np.column_stack([by_fixed_weights, signals, np.ones(len(text))])[assessed]
    inverse = np.linalg.inv(design.T @ design + np.diag([1e-6, _RIDGE, _RIDGE, _RIDGE, 0]))
    whole = inverse @ (design.T @ levels[assessed])
    influence = design @ inverse
    leverage = (influence * design).sum(axis=1)
    errors = (levels[assessed] - design @ whole) / np.maximum(1 - leverage, 1e-9)
    fits = np.tile(whole, (len(text), 1))
    fits[assessed] -= influence * errors[:, None]
    changes = fits[:, 1:-1] / np.maximum(fits[:, :1], _LEAST_SLOPE)
    weights: Matrix = (FIXED_WEIGHTS + changes).clip(_LEAST_WEIGHTS, _MOST_WEIGHTS)
    return weights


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
