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
from bot.analysis.citations.occasions import is_spanned
from bot.analysis.citations.rivals import RIVAL_MODEL, rivals
from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token
from bot.analysis.language.agreement import FigureMatch, is_bound
from bot.analysis.language.model import ORDINAL, YEAR, Figure
from bot.analysis.language.units import NO_UNIT
from bot.analysis.logistic import Features, load_logistic

# The least chance of a rival. If the page has our figure too, a false alarm is likelier and worse.
_IF_OURS_IS_ABSENT, _IF_OURS_IS_THERE = 0.1, 0.75
_SURE, _IN_FOCUS = 0.5, 0.8
_SURE_OF_AN_ORDINAL = 0.85  # "her second voyage" and "her third voyage" are both true
_CONTESTED = 0.2  # a lead in likeness that keeps our figure from being confirmed
_SMALL_COUNT = 100
_IN_CONTEXT = 0.08  # any page has a "10" somewhere, or a figure not far from ours


@dataclass(frozen=True, slots=True)
class FigureCheck:
    term: Term
    confirmed: bool
    rival: Sighting | None  # another value for the same thing
    chance: float  # that it is
    lacking: bool  # the page neither has our figure nor implies it

    @property
    def sure(self) -> bool:
        """Whether the rival is fit to show. If another passage fits better, it may not be."""
        rival = self.rival
        if rival is None or not (rival.kin or rival.focus >= _IN_FOCUS):
            return False
        return self.chance >= (_SURE_OF_AN_ORDINAL if rival.figure.unit is ORDINAL else _SURE)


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
    agreeing = [each for each in seen if each.match > FigureMatch.DIFFERENT]
    confirmed = _is_confirmed(ours, agreeing, [rival for rival, _ in found])
    if _is_open_ended(search, term.token, ours):
        return FigureCheck(term, confirmed, None, 0.0, lacking=False)
    # A passage that has a figure within our bound may have any others beside it.
    met = {each.place for each in agreeing if is_bound(ours)}
    model = load_logistic(RIVAL_MODEL)
    chances = [(model.probability(each), rival) for rival, each in found if rival.place not in met]
    chance, rival = max(chances, key=lambda each: each[0], default=(0.0, None))
    is_there = any(
        each.match is FigureMatch.SAME or each.likeness >= _IN_CONTEXT or each.place == search.best
        for each in agreeing
    )
    implied = may_imply(search, ours)
    if chance < (_IF_OURS_IS_THERE if is_there else _SURE if implied else _IF_OURS_IS_ABSENT):
        rival = None
    own = max((each.likeness for each in agreeing), default=0.0)
    if chance < _SURE and ours.unit is YEAR and own < _CONTESTED:
        rival = implied_year(search, term.token) or rival
    return FigureCheck(term, confirmed and rival is None, rival, chance, not (is_there or implied))


def _is_confirmed(ours: Figure, agreeing: list[Sighting], others: list[Sighting]) -> bool:
    same = max((each.likeness for each in agreeing if each.match is FigureMatch.SAME), default=-1.0)
    against = max((each.likeness for each in others), default=0.0)
    # Any large number satisfies "more than 5", so a bound is confirmed only by its counterpart.
    if is_bound(ours):
        return same >= against and all(same >= each.likeness for each in agreeing)
    is_common = ours.unit is NO_UNIT and ours.high < _SMALL_COUNT
    return same >= _IN_CONTEXT * is_common and against < same + _CONTESTED


def _is_open_ended(search: Search, token: Token, ours: Figure) -> bool:
    """Whether a date is any part of "after 4 May 1901", or lies in a span that the page gives."""
    parts = (each for each in search.claim.figures if each.start == ours.start)
    return (ours.is_time and any(map(is_bound, parts))) or (
        search.best is not None and is_spanned(token, search.page.tokens(search.best))
    )
