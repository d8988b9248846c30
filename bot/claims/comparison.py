"""How much of a claim its sources hold, and where."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bot.claims.claim import Kind, Term
from bot.claims.passages import Passages

FEATURES = ("coverage", "terms_found", "numbers_missing", "names_missing")
_WEIGHTS = {Kind.NUMBER: 2.0, Kind.NAME: 1.5, Kind.WORD: 1.0, Kind.SUBJECT: 0.5}
_PARAPHRASE_CREDIT = 0.5
_DECAY = 0.3  # a term three passages away counts about half


@dataclass(frozen=True, slots=True)
class Comparison:
    features: tuple[float, ...]  # in the order of FEATURES
    source: int  # which source holds the best passage
    passage: str
    missing: tuple[Term, ...]


def compare(terms: Sequence[Term], sources: Sequence[Passages]) -> Comparison:
    """Needs at least one term, and at least one passage in each source."""
    name_sizes = Counter(term.name for term in terms if term.name)
    weights = np.array([_WEIGHTS[t.kind] / math.sqrt(name_sizes[t.name] or 1) for t in terms])
    credits = [_credits(terms, source) for source in sources]
    best = [table[(table @ weights).argmax()] for table in credits]
    chosen = int(np.argmax(np.array(best) @ weights))
    place = int((credits[chosen] @ weights).argmax())
    # Each source vouches for what lies near its own best passage.
    credit = np.max(best, axis=0)
    missing = tuple(term for term, earned in zip(terms, credit, strict=True) if not earned)
    kinds = Counter(term.kind for term in missing)
    features = (
        float(credit @ weights / weights.sum()),
        math.log1p(credit.sum()),
        math.sqrt(kinds[Kind.NUMBER]),
        math.sqrt(kinds[Kind.NAME]),
    )
    return Comparison(features, chosen, sources[chosen].texts[place], missing)


def _credits(terms: Sequence[Term], source: Passages) -> np.ndarray:
    """For each passage and term: 1 if the term is in it, and less the farther off it is."""
    shape = (len(source.texts), 2, len(terms))
    found = np.zeros(shape, dtype=bool)
    for column, term in enumerate(terms):
        found[list(source.stating(term)), 0, column] = True
        if paraphrases := source.paraphrasing(term):
            found[list(paraphrases), 1, column] = True
    place = np.arange(shape[0], dtype=np.float32)[:, None, None]
    before = np.maximum.accumulate(np.where(found, place, -np.inf))
    after = np.minimum.accumulate(np.where(found, place, np.inf)[::-1])[::-1]
    nearness = 1 / (1 + _DECAY * np.minimum(place - before, after - place))
    return np.asarray(np.maximum(nearness[:, 0], _PARAPHRASE_CREDIT * nearness[:, 1]))
