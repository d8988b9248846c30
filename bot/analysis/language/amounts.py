"""Numbers as figures: each with its hedge, joined into ranges, and told from years.

>>> from bot.analysis.language.numbers import quantities
>>> text = "between 5 and 6 million tonnes"
>>> [(each.low, each.high) for each in read_amounts(text, quantities(text))]
[(5000000.0, 6000000.0)]
"""

import re

from bot.analysis.language.hedges import TIME_BOUNDS, Hedge, hedge_before
from bot.analysis.language.model import YEAR, Figure
from bot.analysis.language.numbers import Quantity
from bot.analysis.language.units import NO_UNIT, UNITS, convert

_YEAR = re.compile(r"(?:1\d|20)\d\d")
_COUNTED_THINGS = re.compile(r" (?:people|men|[a-z]{3,}[^sui ]s)\b")
_BEFORE_A_YEAR = re.compile(r"(?:\b(?:in|the|its|his|her|their|since|from|until|by)|['’]s) $", re.I)
_IN_A_NAME = re.compile(r"(?:\b[A-Z][A-Za-z]*-|\d:)$")  # as in "B-52", or the minutes of "4:14"
_BELOW_ZERO = re.compile(r"(?: degrees)? below (?:zero|freezing)")
_MINUTES = re.compile(r":\d\d")
_RANGE_JOINT = re.compile(r" ?[-–] ?| to | and ")
_AMOUNT_BOUNDS = (Hedge.ABOVE, Hedge.AT_LEAST, Hedge.BELOW, Hedge.AT_MOST)


def read_amounts(text: str, found: list[Quantity]) -> list[Figure]:
    figures: list[Figure] = []
    for quantity in found:
        if _IN_A_NAME.search(text, max(0, quantity.start - 12), quantity.start) or _MINUTES.match(
            text, quantity.end
        ):
            continue
        figure = _amount(text, quantity)
        if figures and _is_range(text, figures[-1], figure):
            figure = _joined(text, figures.pop(), figure)
        elif figures and (total := _added(text, figures[-1], figure)):
            figure, figures = total, figures[:-1]
        figures.append(figure)
    return figures


def _amount(text: str, quantity: Quantity) -> Figure:
    start, end, value, unit = quantity.start, quantity.end, float(quantity.value), quantity.unit
    hedge, opening = hedge_before(text, start)
    if _YEAR.fullmatch(text, start, end) and hedge not in _AMOUNT_BOUNDS:
        dates = _BEFORE_A_YEAR.search(text, max(0, start - 7), start)
        unit = NO_UNIT if _COUNTED_THINGS.match(text, end) and not dates else YEAR
    if hedge not in (Hedge.ABOUT, *(TIME_BOUNDS if unit is YEAR else _AMOUNT_BOUNDS)):
        hedge, opening = Hedge.NONE, start
    if below := _BELOW_ZERO.match(text, end):
        value, end = -abs(value), below.end()
    return Figure(text[opening:end], opening, unit, value, value, float(quantity.step), hedge)


def _added(text: str, first: Figure, second: Figure) -> Figure | None:
    """One amount in two units, such as "6 ft 4 in" or "2 hours and 5 minutes"."""
    is_inches = first.unit == UNITS["ft"] and text.startswith(" in", second.end)
    unit = UNITS["inch"] if is_inches else second.unit
    if text[first.end : second.start] not in (" ", " and ") or unit.measure != first.unit.measure:
        return None
    if not 0 < unit.size < first.unit.size:
        return None
    total = convert(first.low, first.unit, unit) + second.low
    return second._replace(
        text=text[first.start : second.end], start=first.start, unit=unit, low=total, high=total
    )


def _is_range(text: str, first: Figure, second: Figure) -> bool:
    """'Between 10 and 20' is a range, and 'rose from 10 to 20' is not."""
    joint = _RANGE_JOINT.fullmatch(text, first.end, second.start)
    if not joint or YEAR in (first.unit, second.unit) or first.low != first.high:
        return False
    if first.unit not in (NO_UNIT, second.unit) and second.unit is not NO_UNIT:
        return False
    if joint[0] == " and ":
        return text.endswith("etween ", 0, first.start)
    return joint[0] != " to " or not text.endswith(("from ", "by "), 0, first.start)


def _joined(text: str, first: Figure, second: Figure) -> Figure:
    """In '5–6 million tonnes', the first number shares the scale and unit of the second."""
    low = first.low
    while low > 0 and second.step >= 10**5 > low / 10 and low * 1000 <= second.low:
        low *= 1000
    unit = first.unit if second.unit is NO_UNIT else second.unit
    low, high = sorted((low, second.low))
    written = text[first.start : second.end]
    return Figure(written, first.start, unit, low, high, second.step, first.hedge)
