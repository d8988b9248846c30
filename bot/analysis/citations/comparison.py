"""How much of a claim its sources hold, taken together."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.analysis.citations.claim import Claim, Term, TermKind
from bot.analysis.citations.discrepancy import FigureCheck, check_figures
from bot.analysis.citations.meaning import objection
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.search import Search
from bot.analysis.citations.vocabulary import LIGHT_VERBS
from bot.analysis.logistic import Features

_CLOSE_BY = 0.4  # the credit of a term five passages away


@dataclass(frozen=True, slots=True)
class Comparison:
    searches: list[Search]  # one for each source
    figures: list[list[FigureCheck]]  # for each source, one for each figure of the claim
    source: int  # which of them holds the best passage
    coverage: float  # the weighted share of the claim's terms in and near that passage
    on_the_page: float  # the share that the sources have at all, however far apart
    missing: list[Term]
    objection: str | None  # why the passage is not support, whatever words it has
    features: Features

    @property
    def passage(self) -> str:
        search = self.searches[self.source]
        return "" if search.best is None else search.page.texts[search.best]


def compare(claim: Claim, sources: Sequence[Passages]) -> Comparison:
    """Compare a claim of at least one term with at least one source."""
    searches = [Search(claim, page) for page in sources]
    figures = [check_figures(search) for search in searches]
    best = max(searches, key=lambda search: search.coverage)
    # Each source vouches for what lies near its own best passage.
    credits = [max(each) for each in zip(*(search.credits for search in searches), strict=True)]
    earned = list(zip(claim.terms, credits, strict=True))
    unconfirmed = [
        checks[0].term
        for checks in zip(*figures, strict=True)
        if not any(check.confirmed for check in checks)
    ]
    missing = [term for term, credit in earned if not credit or term in unconfirmed]
    kinds = Counter(term.kind for term in missing)
    against = objection(best)
    action = next((c for term, c in earned if claim.action and term.token.key == claim.action), 1)
    if action < _CLOSE_BY and claim.action not in LIGHT_VERBS:
        against = against or "the passage does not tell of the same action"
    measures = {
        "coverage": best.weigh(credits),
        "in the best passage": best.held_in([best.best or 0]),
        "in three passages": best.held_in(best.candidates[:3]),
        "terms found": math.log1p(sum(credits)),
        "weight missing": math.sqrt(sum(term.weight * (1 - credit) for term, credit in earned)),
        "figures missing": math.sqrt(kinds[TermKind.FIGURE]),
        "names missing": math.sqrt(kinds[TermKind.NAME]),
        "objection": bool(against),
    }
    coverage = measures["coverage"]
    return Comparison(
        searches,
        figures,
        searches.index(best),
        coverage,
        best.weigh([float(credit > 0) for credit in credits]),
        missing,
        against,
        Features(measures),
    )
