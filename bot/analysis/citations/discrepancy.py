"""Whether a page confirms each of a claim's figures, or gives another for the same thing.

>>> from bot.analysis.citations.claim import read_claim
>>> from bot.analysis.citations.passages import Passages
>>> page = Passages("Work began in 1931. The bridge opened in 1936.")
>>> [found] = check_figures(Search(read_claim("", "The bridge opened in 1931."), page))
>>> found.confirmed, found.rival.figure.text
(False, '1936')
"""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.analysis.citations.claim import Term, TermKind
from bot.analysis.citations.counterparts import Sighting, sightings
from bot.analysis.citations.dating import implied_year, may_imply
from bot.analysis.citations.rivals import RIVAL_MODEL, rivals
from bot.analysis.citations.search import Search
from bot.analysis.language.agreement import FigureMatch, is_bound
from bot.analysis.language.model import YEAR
from bot.analysis.language.units import NO_UNIT
from bot.analysis.logistic import Features, load_logistic

# The least chance of a rival. If the page has our figure too, a false alarm is likelier and worse.
_IF_OURS_IS_ABSENT, _IF_OURS_IS_THERE = 0.3, 0.75
_SURE, _IN_FOCUS = 0.6, 0.8
_CONTESTED = 0.2  # a lead in likeness that keeps our figure from being confirmed
_SMALL_COUNT, _SMALL_COUNT_LIKENESS = 100, 0.08  # any page has a "10" somewhere


@dataclass(frozen=True, slots=True)
class FigureCheck:
    term: Term
    confirmed: bool
    rival: Sighting | None  # another value for the same thing
    chance: float  # that it is

    @property
    def sure(self) -> bool:
        """Whether the rival is fit to show. If another passage fits better, it may not be."""
        rival = self.rival
        return bool(rival and self.chance >= _SURE and (rival.kin or rival.focus >= _IN_FOCUS))


def check_figures(search: Search) -> list[FigureCheck]:
    return [_check(search, term, seen, found) for term, seen, found in look_for_figures(search)]


def look_for_figures(
    search: Search,
) -> Iterator[tuple[Term, list[Sighting], list[tuple[Sighting, Features]]]]:
    """Each of a claim's figures, with its sightings and with the possible rivals among those."""
    terms = [term for term in search.claim.terms if term.kind is TermKind.FIGURE]
    seen = [list(sightings(search, term.token)) for term in terms]
    for term, own in zip(terms, seen, strict=True):
        others = [each for some in seen if some is not own for each in some]
        yield term, own, list(rivals(search, term.token, own, others))


def _check(
    search: Search, term: Term, seen: list[Sighting], found: list[tuple[Sighting, Features]]
) -> FigureCheck:
    ours = term.token.figure
    assert ours is not None
    own = max((each.likeness for each in seen if each.match > FigureMatch.DIFFERENT), default=0.0)
    same = max((each.likeness for each in seen if each.match is FigureMatch.SAME), default=-1.0)
    against = max((each.likeness for each, _ in found), default=0.0)
    # Any large number satisfies "more than 5", so a bound is confirmed only by its counterpart.
    if is_bound(ours):
        confirmed = same >= max(against, own)
    else:
        is_common = ours.unit is NO_UNIT and ours.high < _SMALL_COUNT
        confirmed = same >= _SMALL_COUNT_LIKENESS * is_common and against < same + _CONTESTED
    chances = [(load_logistic(RIVAL_MODEL).probability(each), rival) for rival, each in found]
    chance, rival = max(chances, key=lambda each: each[0], default=(0.0, None))
    is_there = any(each.match > FigureMatch.DIFFERENT for each in seen) or may_imply(search, ours)
    if chance < (_IF_OURS_IS_THERE if is_there else _IF_OURS_IS_ABSENT) or (
        ours.is_time and is_bound(ours)
    ):
        by_dateline = ours.unit is YEAR and own < _CONTESTED
        chance, rival = (
            _IF_OURS_IS_ABSENT,
            implied_year(search, term.token) if by_dateline else None,
        )
    return FigureCheck(term, confirmed and rival is None, rival, chance)
