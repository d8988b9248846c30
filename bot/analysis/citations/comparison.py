"""How much of a claim its sources hold, and where."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from bot.analysis.citations.claim import Term, TermKind
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.terms import NEGATION, TOKEN, key_of, split_terms

_WEIGHTS = {TermKind.NUMBER: 2.0, TermKind.NAME: 1.5, TermKind.WORD: 1.0, TermKind.SUBJECT: 0.5}
_PARAPHRASE_CREDIT = 0.5
_CLOSE_BY = 0.6  # the credit of a term at most two passages away
_CANDIDATES = 100  # passages, those with the most terms
_DECAY = 0.3  # a term three passages away counts about half


class ComparisonFeatures(NamedTuple):
    coverage: float  # the weighted share of the claim's terms near the best passage
    terms_found: float  # the logarithm of their number
    numbers_missing: float  # the square root of a count, as is the next
    names_missing: float  # a reversed negation counts as one


@dataclass(frozen=True, slots=True)
class Comparison:
    features: ComparisonFeatures
    opposite: bool  # one of the claim and the passage denies what the other affirms
    source: int  # which source holds the best passage
    passage: str
    missing: tuple[Term, ...]


def compare(terms: Sequence[Term], sources: Sequence[Passages]) -> Comparison:
    """Needs at least one term and one source."""
    name_sizes = Counter(term.name for term in terms if term.name)
    weights = np.array([_WEIGHTS[t.kind] / math.sqrt(name_sizes[t.name] or 1) for t in terms])
    passages, best = zip(*(_best_passage(terms, weights, each) for each in sources), strict=True)
    chosen = int(np.argmax(np.array(best) @ weights))
    # Each source vouches for what lies near its own best passage.
    credit = np.max(best, axis=0)
    missing = tuple(term for term, earned in zip(terms, credit, strict=True) if not earned)
    kinds = Counter(term.kind for term in missing)
    passage = passages[chosen]
    opposite = _is_opposite({t.key: float(c) for t, c in zip(terms, credit, strict=True)}, passage)
    features = ComparisonFeatures(
        float(credit @ weights / weights.sum()),
        math.log1p(credit.sum()),
        math.sqrt(kinds[TermKind.NUMBER]),
        math.sqrt(kinds[TermKind.NAME] + opposite),
    )
    return Comparison(features, opposite, chosen, passage, missing)


def _is_opposite(credit_by_key: dict[str, float], passage: str) -> bool:
    if NEGATION in credit_by_key:
        return credit_by_key[NEGATION] < _CLOSE_BY
    if NEGATION not in map(key_of, TOKEN.findall(passage)):
        return False
    keys = [key for key in map(key_of, split_terms(passage)) if key]
    return any(
        before == NEGATION and key in credit_by_key and keys.count(key) == 1
        for before, key in pairwise(keys)
    )


def _best_passage(
    terms: Sequence[Term], weights: np.ndarray, source: Passages
) -> tuple[str, np.ndarray]:
    """The passage with the most weight in and around it, and each term's credit from there."""
    places = [*map(source.stating, terms), *map(source.paraphrasing, terms)]
    hits = Counter(chain.from_iterable(places))
    if not hits:
        return "", np.zeros(len(terms))
    candidates = sorted(sorted(hits), key=hits.__getitem__, reverse=True)[:_CANDIDATES]
    nearness = 1 / (1 + _DECAY * _distances(places, candidates, len(source.texts)))
    credits = np.maximum(nearness[: len(terms)], _PARAPHRASE_CREDIT * nearness[len(terms) :])
    best = (weights @ credits).argmax()
    return source.texts[candidates[best]], credits[:, best]


def _distances(places: list[set[int]], candidates: list[int], size: int) -> np.ndarray:
    """From each candidate (column) to the nearest place of each set (row); infinite if empty."""
    stride = 2 * size  # the sets lie on one line, too far apart to be taken for each other
    line = [row * stride + at for row, held in enumerate(places) for at in sorted(held)]
    points = np.array([-stride, *line, len(places) * stride])
    asked = np.arange(len(places))[:, None] * stride + candidates
    after = points.searchsorted(asked)
    distances = np.minimum(points[after] - asked, asked - points[after - 1])
    return np.where(distances < size, distances, np.inf)
