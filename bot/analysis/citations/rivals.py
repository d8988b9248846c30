"""The chance that a page's differing figure is for the same thing as a claim's.

A page about one subject is full of other years and sums in much the same words. A logistic model
tells them from the real thing. It was fitted on errors planted in true sentences, and on true
sentences beside pages from which their figures were taken out.
"""

import math
from collections.abc import Iterator, Sequence

from bot.analysis.citations.alignment import replacements
from bot.analysis.citations.counterparts import Sighting, their_likeness
from bot.analysis.citations.dating import is_dateline
from bot.analysis.citations.occasions import is_another_occasion
from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token
from bot.analysis.language.agreement import FigureMatch, compare_figures, is_bound, same_digits
from bot.analysis.language.model import DAY, ORDINAL, YEAR, Figure
from bot.analysis.language.units import NO_UNIT
from bot.analysis.logistic import Features

RIVAL_MODEL = "same-thing"

_DAYS_TO_REPORT = 6
_CHANGED_PLACES = 0.6  # the likeness from which two figures may have been swapped
_CLEAR_LEAD = 2.0
_FEW = 100  # things; a page counts many such


def rivals(
    search: Search, ours: Token, seen: Sequence[Sighting], others: Sequence[Sighting]
) -> Iterator[tuple[Sighting, Features]]:
    """Those of a figure's sightings that may contradict it. `others` are for the other figures."""
    figure = ours.figure
    assert figure is not None
    for theirs in seen:
        differs = theirs.match is FigureMatch.DIFFERENT
        if differs and not _is_excused(search, figure, theirs, others):
            yield theirs, Features(_measures(search, ours, figure, theirs, seen))


def _is_excused(search: Search, ours: Figure, theirs: Sighting, others: Sequence[Sighting]) -> bool:
    if theirs.kin is False and ours.high < _FEW:
        return True
    # A page's own date is weighed apart, unless it is the claim's date but for one part.
    dateline = ours.is_time and is_dateline(search.page, theirs.place, theirs.figure)
    if dateline and not theirs.kin:
        return True
    # A day apart may be a matter of time zones, and a story may be of the week before.
    if ours.unit is DAY and abs(ours.low - theirs.figure.low) <= (
        _DAYS_TO_REPORT if dateline else 1
    ):
        return True
    return _is_claimed(search, ours, theirs, others) or is_another_occasion(search, theirs)


def _is_claimed(search: Search, ours: Figure, theirs: Sighting, others: Sequence[Sighting]) -> bool:
    """Whether the claim gives this figure too, for something that it fits about as well."""
    here = (each.likeness for each in others if each.token is theirs.token)
    if theirs.likeness >= max(_CHANGED_PLACES, _CLEAR_LEAD * max(here, default=1.0)):
        return False
    return any(
        other.start != ours.start
        and not is_bound(other)
        and compare_figures(other, theirs.figure) > FigureMatch.DIFFERENT
        for other in search.claim.figures
    )


def _measures(
    search: Search, token: Token, ours: Figure, theirs: Sighting, seen: Sequence[Sighting]
) -> dict[str, float]:
    passage, other = search.page.tokens(theirs.place), theirs.figure
    agreeing = [each.likeness for each in seen if each.match > FigureMatch.DIFFERENT]
    competing = (
        each.likeness
        for each in seen
        if each.match is FigureMatch.DIFFERENT and each.figure.low != other.low
    )
    has_unit = not ours.is_time and ours.unit not in (NO_UNIT, ORDINAL)
    return {
        "likeness": theirs.likeness,
        "their likeness": their_likeness(search, theirs),
        "in its place": (token, theirs.token) in replacements(search, theirs.place),
        "such figures": math.log(len(search.comparable(ours))),
        "share of the claim": search.held_in([theirs.place]),
        "coverage": search.word_coverage,
        "likeness of our own": max(agreeing, default=0.0),
        "likeness of a third": max(competing, default=0.0),
        "year": ours.unit is YEAR,
        "day": ours.unit is DAY,
        "unit": has_unit,
        "kin": bool(theirs.kin),
        "far apart": _are_far_apart(ours, other),
        "other form": (ours.low == ours.high) != (other.low == other.high)
        or ours.hedge != other.hedge,
        "same small word": token.before[-1:] == theirs.token.before[-1:],
        "other figures differ": _other_figures_differ(search, ours, theirs, passage),
    }


def _are_far_apart(ours: Figure, theirs: Figure) -> bool:
    """A slip is seldom of a generation, another month, or more than twenty times."""
    if ours.is_time:
        return abs(ours.low - theirs.low) > max(25, 3 * ours.step)
    smaller, larger = sorted((abs(ours.high), abs(theirs.high)))
    return larger > 20 * smaller and not same_digits(ours, theirs)


def _other_figures_differ(
    search: Search, ours: Figure, theirs: Sighting, passage: Sequence[Token]
) -> bool:
    """Whether the passage differs in a second figure too, as one on another occasion would."""
    figures = [t.figure for t in passage if t.figure and t is not theirs.token]
    return any(
        max((compare_figures(own, each) for each in figures), default=0) == FigureMatch.DIFFERENT
        for own in search.claim.figures
        if own != ours
    )
