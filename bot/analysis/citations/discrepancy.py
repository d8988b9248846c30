"""Whether a page confirms each of a claim's figures, or gives another for the same thing.

>>> from bot.analysis.citations.claim import read_claim
>>> from bot.analysis.citations.passages import Passages
>>> page = Passages("Work began in 1931. The bridge opened in 1936.")
>>> [found] = check_figures(Search(read_claim("", "The bridge opened in 1931."), page))
>>> found.confirmed, found.rival.figure.text
(False, '1936')
"""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.analysis.citations.claim import Term, TermKind
from bot.analysis.citations.counterparts import Sighting, sightings
from bot.analysis.citations.dating import implied_year, is_dateline
from bot.analysis.citations.search import Search
from bot.analysis.language.agreement import FigureMatch, compare_figures, is_bound
from bot.analysis.language.figures import DAY, ORDINAL, YEAR, Figure
from bot.analysis.language.units import NO_UNIT

# The least likeness of a rival, by what the page has of our own figure.
_UNMENTIONED, _MENTIONED = 0.3, 0.45
_WITH_A_UNIT = 0.15  # a page has few figures in any one unit, so less will do
_SMALL_COUNT, _SMALL_COUNT_LIKENESS = 100, 0.08  # any page has a "10" somewhere
_CLEAR_LEAD = 2.0  # over the likeness of our own figure
_CONTESTED = 0.2  # a smaller lead only keeps ours from being confirmed
_CHANGED_PLACES = 0.6
_IN_FOCUS = 0.8
_MONTHS_ALONE = 0.7  # a story names months for what is coming, so they need more likeness
_DAYS_TO_REPORT = 6


@dataclass(frozen=True, slots=True)
class FigureCheck:
    term: Term
    confirmed: bool
    rival: Sighting | None  # another value for the same thing


def check_figures(search: Search) -> list[FigureCheck]:
    terms = [term for term in search.claim.terms if term.kind is TermKind.FIGURE]
    seen = {term: list(sightings(search, term.token)) for term in terms}
    return [_check(search, term, term.token.figure, seen) for term in terms if term.token.figure]


def _check(
    search: Search, term: Term, ours: Figure, all_seen: Mapping[Term, list[Sighting]]
) -> FigureCheck:
    seen = all_seen[term]
    others = [each for other in all_seen if other is not term for each in all_seen[other]]
    own = max((each.likeness for each in seen if each.match > FigureMatch.DIFFERENT), default=0.0)
    same = max((each.likeness for each in seen if each.match is FigureMatch.SAME), default=-1.0)
    rivals = (each for each in seen if _is_rival(search, ours, each, others))
    rival = max(rivals, key=lambda each: each.likeness, default=None)
    against = rival.likeness if rival else 0.0
    # Any large number satisfies "more than 5", so a bound is confirmed only by its counterpart.
    if is_bound(ours):
        confirmed, mentioned = same >= max(against, own), own > 0
    else:
        is_common = ours.unit is NO_UNIT and ours.high < _SMALL_COUNT
        confirmed = same >= _SMALL_COUNT_LIKENESS * is_common and against < same + _CONTESTED
        mentioned = bool(search.places_of(term.token))
    has_unit = not ours.is_time and (ours.unit not in (NO_UNIT, ORDINAL) or ours.step > 1)
    has_unit &= ours.unit.measure != "duration"
    least = _MENTIONED if mentioned else _WITH_A_UNIT if has_unit else _UNMENTIONED
    if against < max(least, _CLEAR_LEAD * own) or (ours.is_time and is_bound(ours)):
        rival = None
    if rival is None and ours.unit is YEAR and own < _CONTESTED:
        rival = implied_year(search, term.token)
    return FigureCheck(term, confirmed and rival is None, rival)


def _is_rival(search: Search, ours: Figure, theirs: Sighting, others: list[Sighting]) -> bool:
    if theirs.match is not FigureMatch.DIFFERENT or _is_claimed(search, ours, theirs, others):
        return False
    if ours.is_time and not _dates_the_same_event(search, ours, theirs):
        return False
    return not search.speaks_of_another(theirs.place)


def _dates_the_same_event(search: Search, ours: Figure, theirs: Sighting) -> bool:
    """A page dates many events of one subject, and often leaves the one in question undated."""
    other = theirs.figure
    dateline = is_dateline(search.page, theirs.place, other)
    if ours.unit is DAY:
        if ours.low != ours.high or other.low != other.high:
            return theirs.likeness >= _MONTHS_ALONE and not dateline
        # A day apart may be a matter of time zones, and a story may be of the week before.
        gap = abs(ours.low - other.low)
        if gap <= (_DAYS_TO_REPORT if dateline else 1):
            return False
        if ours.low // 100 == other.low // 100:
            return dateline or theirs.focus >= _IN_FOCUS / 2
    elif any(day.unit is DAY and _is_same_day(search, day, theirs) for day in search.claim.figures):
        return True
    return theirs.focus >= _IN_FOCUS and not dateline


def _is_same_day(search: Search, day: Figure, theirs: Sighting) -> bool:
    tokens = search.page.tokens(theirs.place)
    days = (t.figure for t in tokens if t.figure and t.figure.start == theirs.figure.start)
    return day.low == day.high and any(each.unit is DAY and each.low == day.low for each in days)


def _is_claimed(search: Search, ours: Figure, theirs: Sighting, others: list[Sighting]) -> bool:
    """Whether the claim gives this figure too, for something that it fits about as well."""
    here = (each.likeness for each in others if each.figure is theirs.figure)
    if theirs.likeness >= max(_CHANGED_PLACES, _CLEAR_LEAD * max(here, default=1.0)):
        return False
    return any(
        other.start != ours.start
        and not is_bound(other)
        and compare_figures(other, theirs.figure) > FigureMatch.DIFFERENT
        for other in search.claim.figures
    )
