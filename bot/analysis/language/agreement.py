"""Whether a source's figure bears out an article's, supposing that both are for the same thing.

Cited pages, fact files and Wikidata are all compared in this one way.

>>> from bot.analysis.language.figures import find_figures
>>> [source] = find_figures("420 feet")
>>> for text in ("128 metres", "420 metres", "over 400 feet", "about 450 feet", "420 people"):
...     print(text, compare_figures(find_figures(text)[0], source).name)
128 metres SAME
420 metres DIFFERENT
over 400 feet SAME
about 450 feet CLOSE
420 people CLOSE
"""

import math
import re
from enum import IntEnum
from itertools import permutations

from bot.analysis.language.hedges import Hedge
from bot.analysis.language.model import ORDINAL, YEAR, Figure
from bot.analysis.language.units import NO_UNIT, UNITS, convert

_ROUNDING = 0.05  # the most, as a share, that a figure's final zeros are taken to hide
_ROUGHLY = 0.1  # what "about" allows
_ROUGH_YEARS = 5
_LOWER_BOUNDS = (Hedge.ABOVE, Hedge.AT_LEAST, Hedge.AFTER)
_UPPER_BOUNDS = (Hedge.BELOW, Hedge.AT_MOST, Hedge.BEFORE, Hedge.BY)
_WORDED_RANGE = re.compile(r"\w (?:and|to) \w")
_STRICT = (Hedge.ABOVE, Hedge.BELOW, Hedge.AFTER, Hedge.BEFORE)


class FigureMatch(IntEnum):
    UNRELATED = 0  # they cannot be for the same thing, or cannot be compared
    DIFFERENT = 1
    CLOSE = 2  # the source neither confirms ours nor contradicts it
    SAME = 3


def compare_figures(ours: Figure, theirs: Figure, margin: float = 0.0) -> FigureMatch:
    """`margin` is the source's own uncertainty, in its unit."""
    if ours.unit == theirs.unit:
        return _in_one_unit(ours, theirs, margin)
    same_number = ours.low == theirs.low and ours.high == theirs.high
    if not same_number and (ours.is_time or theirs.is_time):
        return FigureMatch.UNRELATED
    if _is_shorthand(ours, theirs) or _is_shorthand(theirs, ours):
        return FigureMatch.SAME
    units = {ours.unit, theirs.unit}
    if ours.unit.measure == theirs.unit.measure and ours.unit.size:
        return _converted(ours, theirs, margin)
    if NO_UNIT in units or any(figure.is_time for figure in (ours, theirs)) or ORDINAL in units:
        if NO_UNIT not in units:
            return FigureMatch.UNRELATED
        # A unit may be left unsaid, so such figures can differ only in their sign.
        if not same_number:
            return FigureMatch.DIFFERENT if ours.low == -theirs.low else FigureMatch.UNRELATED
        plain = not units.isdisjoint((YEAR, ORDINAL, UNITS["years"]))
        return FigureMatch.SAME if plain else FigureMatch.CLOSE
    alike = {unit.measure for unit in units} in ({"money"}, {"length", "area"})
    return FigureMatch.DIFFERENT if same_number and alike else FigureMatch.UNRELATED


def is_bound(figure: Figure) -> bool:
    return figure.hedge in _LOWER_BOUNDS or figure.hedge in _UPPER_BOUNDS


def same_digits(one: Figure, other: Figure) -> bool:
    """Whether two figures differ at most in their sign, scale or unit."""
    digits = {f"{abs(figure.high):.3e}"[:5] for figure in (one, other)}
    # One digit is a coincidence, unless both figures have a unit or a scale to have slipped.
    marked = all(figure.unit is not NO_UNIT or figure.step > 1 for figure in (one, other))
    return len(digits) == 1 and (marked or not digits.pop().endswith("000"))


def _are_far_apart(one: Figure, other: Figure) -> bool:
    smaller, larger = sorted((abs(one.low), abs(other.low)))
    return not one.is_time and larger > 2 * smaller + 10


def _is_shorthand(short: Figure, full: Figure) -> bool:
    """'5m' may be five million, and '5 pounds' may be money."""
    if short.unit == UNITS["m"] and short.text[-2] != " ":
        return math.isclose(short.low * 1e6, full.low)
    return (short.unit, full.unit, short.low) == (UNITS["pounds"], UNITS["£"], full.low)


def _converted(ours: Figure, theirs: Figure, margin: float) -> FigureMatch:
    """Either side may have converted, and so rounded, the other's figure."""
    ratio = theirs.unit.size / ours.unit.size
    low, high = (convert(value, theirs.unit, ours.unit) for value in (theirs.low, theirs.high))
    converted = theirs._replace(low=low, high=high, step=_rounding(theirs) * ratio)
    found = _in_one_unit(ours, converted, margin * ratio)
    if found is FigureMatch.CLOSE and abs(low - ours.low) <= converted.step / 2:
        return FigureMatch.SAME
    # The same number in another unit is a slip, even if a bound happens to hold.
    slip = ours.low == theirs.low and ours.hedge == theirs.hedge and abs(ratio - 1) > 0.12
    return FigureMatch.DIFFERENT if slip else found


def _in_one_unit(ours: Figure, theirs: Figure, margin: float) -> FigureMatch:
    if is_bound(ours):
        return _against_our_bound(ours, theirs)
    if is_bound(theirs) and (ours.low, ours.high) != (theirs.low, theirs.high):
        broken = _against_our_bound(theirs, ours) is FigureMatch.DIFFERENT
        return (
            FigureMatch.DIFFERENT if broken or _are_far_apart(ours, theirs) else FigureMatch.CLOSE
        )
    if ours.is_time:
        return _times(ours, theirs)
    gap = max(abs(ours.low - theirs.low), abs(ours.high - theirs.high))
    rough = _ROUGHLY * max(abs(ours.high), abs(theirs.high))
    if gap <= max(_rounding(ours) / 2, rough / 2 * (ours.hedge is Hedge.ABOUT)) * (1 + 1e-9):
        return FigureMatch.SAME
    if any(
        one.step == 0.001 and math.isclose(1000 * one.low, other.low)
        for one, other in permutations((ours, theirs))
    ):
        return FigureMatch.CLOSE  # many countries write a thousand as 1.000
    # A figure may have been cut short instead of rounded.
    slack = max(_rounding(ours), _rounding(theirs)) * (1 - 1e-9)
    if gap < max(slack, margin, rough * (Hedge.ABOUT in (ours.hedge, theirs.hedge))):
        return FigureMatch.CLOSE
    if (ours.low == ours.high) == (theirs.low == theirs.high):
        return FigureMatch.DIFFERENT
    overlap = ours.low <= theirs.high and theirs.low <= ours.high
    if overlap:
        return FigureMatch.CLOSE
    # A range of bare numbers is as often a score or a span of ages.
    dashed = ours.unit is NO_UNIT and not _WORDED_RANGE.search(f"{ours.text}|{theirs.text}")
    return FigureMatch.UNRELATED if dashed else FigureMatch.DIFFERENT


def _times(ours: Figure, theirs: Figure) -> FigureMatch:
    """A day lies in its month, and a year in its decade."""
    ends = ours.unit is YEAR and theirs.step == 1 and ours.low in (theirs.low, theirs.high)
    within = ours.low <= theirs.low and theirs.high <= ours.high
    is_span = ours.unit is YEAR and ours.step == 1 and ours.low != ours.high
    if (ours.low, ours.high) == (theirs.low, theirs.high) or ((within or ends) and not is_span):
        return FigureMatch.SAME
    if is_span and theirs.step == 1 and theirs.low != theirs.high:
        return FigureMatch.DIFFERENT
    slack = _ROUGH_YEARS * (Hedge.ABOUT in (ours.hedge, theirs.hedge))
    overlap = ours.low - slack <= theirs.high and theirs.low <= ours.high + slack
    return FigureMatch.CLOSE if overlap else FigureMatch.DIFFERENT


def _against_our_bound(ours: Figure, theirs: Figure) -> FigureMatch:
    is_floor = ours.hedge in _LOWER_BOUNDS
    beyond = theirs.low - ours.low if is_floor else ours.high - theirs.high
    if theirs.hedge in (_UPPER_BOUNDS if is_floor else _LOWER_BOUNDS):
        return FigureMatch.CLOSE if beyond > 0 else FigureMatch.DIFFERENT
    if beyond > 0 and _are_far_apart(ours, theirs):
        # No one writes "more than 5" for 5,000, unless by a slip of the scale.
        return FigureMatch.DIFFERENT if same_digits(ours, theirs) else FigureMatch.UNRELATED
    if beyond > 0 or (beyond == 0 and (is_bound(theirs) or ours.hedge not in _STRICT)):
        return FigureMatch.SAME
    slack = _ROUGHLY * abs(theirs.low) if theirs.hedge is Hedge.ABOUT else theirs.step / 2
    return (
        FigureMatch.CLOSE if -beyond <= slack + theirs.high - theirs.low else FigureMatch.DIFFERENT
    )


def _rounding(figure: Figure) -> float:
    """The unit to which a figure may be rounded: 100,000 for 6,400,000, but 1 for 20."""
    step = figure.step
    while figure.high and step >= 1 and figure.high % (10 * step) == 0 and figure.unit != ORDINAL:
        step *= 10
    return max(
        figure.step, min(step, 2 * _ROUNDING * abs(figure.high)) if figure.high >= 100 else 0
    )
