"""The figures of a text: its years, days, places in an order, and amounts.

>>> for each in find_figures("On 4 May 1901 it held more than 2.5 million tonnes."):
...     print(each.unit.measure, each.low, each.text, sep=" | ")
day | 504 | 4 May 1901
year | 1901 | 4 May 1901
mass | 2500000.0 | more than 2.5 million tonnes
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.analysis.language.dates import MONTHS
from bot.analysis.language.hedges import Hedge, hedge_before
from bot.analysis.language.numbers import ORDINAL_WORDS, Quantity, quantities
from bot.analysis.language.spelling import any_of
from bot.analysis.language.units import NO_UNIT, Unit

YEAR = Unit("year", "year", 1.0)
DAY = Unit("day of the year", "day", 1.0)  # counted as 100 * month + day
ORDINAL = Unit("th", "order", 1.0)

_MONTH = "|".join(f"{m}|{m.upper()}|{m[:3]}\\b\\.?" for m in MONTHS) + r"|Sept\b\.?"
_MONTH_NUMBERS = {month[:3].lower(): number for number, month in enumerate(MONTHS, 1)}
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_TH = r"(?:st|nd|rd|th)"
_YEAR = r"(?:1\d|20)\d\d"
_DATE = re.compile(
    rf"(?<![\w.,$€£])(?=[\dJFMASOND])"
    rf"(?:(?P<iso_year>{_YEAR})[-/.](?P<iso_month>0[1-9]|1[0-2])[-/.](?P<iso_day>{_DAY})(?!\d)"
    rf"|(?P<one>{_DAY})[-/.](?P<other>{_DAY})[-/.](?P<last_year>{_YEAR})\b"
    rf"|(?:(?:(?P<from_day>{_DAY}) ?[-–] ?)?(?P<day>{_DAY}){_TH}?(?: of)? )?"
    rf"(?P<month>{_MONTH})(?![A-Za-z])"
    rf"(?(day)|(?: (?P<late_day>{_DAY}){_TH}?(?: ?[-–] ?(?P<to_day>{_DAY}))?\b"
    r"(?![,.:]\d\d\b|,\d{3}\b))?)"
    rf"(?:(?:,| of)? (?P<year>{_YEAR})\b)?"
    rf"|(?P<decade>{_YEAR})['’]?s\b"
    rf"|(?P<from_year>{_YEAR}) ?[-–/] ?(?P<to_year>{_YEAR}|\d\d)\b)"
)
_ORDINAL = re.compile(rf"\b(?:(\d{{1,4}}){_TH}|(?<!ty-)({any_of(ORDINAL_WORDS)}))\b", re.I)
_ONE = re.compile(
    r"one(?<!\wone)(?<!ty-one)(?<![Tt]he one)\b(?! (?:of|another|hundred|thousand|[mb]illion))"
)
_BEFORE_A_MONTH = re.compile(r"\b(?:in|of|from|to|until|since|by|last|this|early|late|and) $", re.I)
_COUNTED_THINGS = re.compile(r" (?:people|men|[a-z]{3,}[^sui ]s)\b")
_BEFORE_A_YEAR = re.compile(r"(?:\b(?:in|the|its|his|her|their|since|from|until|by)|['’]s) $", re.I)
_IN_A_NAME = re.compile(r"(?:\b[A-Z][A-Za-z]*-|\d:)$")  # as in "B-52", or the minutes of "4:14"
_MINUTES = re.compile(r":\d\d")
_RANGE_JOINT = re.compile(r" ?[-–] ?| to | and ")
_TIME_BOUNDS = (Hedge.AFTER, Hedge.BEFORE, Hedge.BY)
_AMOUNT_BOUNDS = (Hedge.ABOVE, Hedge.AT_LEAST, Hedge.BELOW, Hedge.AT_MOST)


class Figure(NamedTuple):
    """One value, or a range. A whole date gives two figures: its day, and its year."""

    text: str  # as written, with its hedge
    start: int
    unit: Unit
    low: float
    high: float
    step: float = 1.0  # the place of its last written digit: 100,000 for "7.1 million"
    hedge: Hedge = Hedge.NONE

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_time(self) -> bool:
        return self.unit in (YEAR, DAY)


def find_figures(text: str) -> list[Figure]:
    """The figures in reading order."""
    found: list[Figure] = []
    rest = text
    for match in _DATE.finditer(text):
        if dated := list(_date_figures(match)):
            found += dated
            rest = f"{rest[: match.start()]}{'_' * len(match[0])}{rest[match.end() :]}"
    for match in _ORDINAL.finditer(rest):
        place = int(match[1] or ORDINAL_WORDS.get(match[2].lower(), 0))
        found.append(Figure(match[0], match.start(), ORDINAL, place, place))
    found += (Figure(each[0], each.start(), NO_UNIT, 1, 1) for each in _ONE.finditer(rest))
    found += _amounts(text, quantities(rest))
    return sorted(found, key=lambda figure: figure.start)


def _date_figures(match: re.Match[str]) -> Iterator[Figure]:
    text, start = match.string, match.start()
    parts = {name: int(part) for name, part in match.groupdict("").items() if part.isdecimal()}
    hedge, opening = hedge_before(text, start)
    if hedge not in (*_TIME_BOUNDS, Hedge.ABOUT):
        hedge, opening = Hedge.NONE, start
    written = text[opening : match.end()]
    days = _days(match, parts)
    if match["month"] == match[0] and not _BEFORE_A_MONTH.search(text, max(0, start - 7), start):
        return  # Theresa May, or the March of the Volunteers
    yield from (Figure(written, opening, DAY, first, last, 1, hedge) for first, last in days)
    if first := parts.get("from_year"):
        last = parts["to_year"] + (first - first % 100 if parts["to_year"] < 100 else 0)
        yield Figure(written, opening, YEAR, first, max(first, last), 1, hedge)
    elif first := parts.get("decade"):
        yield Figure(written, opening, YEAR, first, first + (9 if first % 100 else 99), 10, hedge)
    elif year := parts.get("year") or parts.get("iso_year") or parts.get("last_year"):
        yield Figure(written, opening, YEAR, year, year, 1, Hedge.NONE if days else hedge)


def _days(match: re.Match[str], parts: dict[str, int]) -> list[tuple[int, int]]:
    """The first and last day that a date covers. "4/5/1901" has two readings."""
    if match["month"]:
        month = 100 * _MONTH_NUMBERS[match["month"][:3].lower()]
        days = [parts[name] for name in ("from_day", "day", "late_day", "to_day") if name in parts]
        return [(month + min(days, default=1), month + max(days, default=31))]
    pairs = (("iso_month", "iso_day"), ("one", "other"), ("other", "one"))
    exact = {100 * parts[month] + parts[day] for month, day in pairs if parts.get(month, 13) <= 12}
    return [(day, day) for day in sorted(exact)]


def _amounts(text: str, found: list[Quantity]) -> list[Figure]:
    figures: list[Figure] = []
    for quantity in found:
        if _IN_A_NAME.search(text, max(0, quantity.start - 12), quantity.start) or _MINUTES.match(
            text, quantity.end
        ):
            continue
        figure = _amount(text, quantity)
        if figures and _is_range(text, figures[-1], figure):
            figure = _joined(text, figures.pop(), figure)
        figures.append(figure)
    return figures


def _amount(text: str, quantity: Quantity) -> Figure:
    start, end, value, unit = quantity.start, quantity.end, float(quantity.value), quantity.unit
    hedge, opening = hedge_before(text, start)
    if re.fullmatch(_YEAR, text[start:end]) and hedge not in _AMOUNT_BOUNDS:
        dates = _BEFORE_A_YEAR.search(text, max(0, start - 7), start)
        unit = NO_UNIT if _COUNTED_THINGS.match(text, end) and not dates else YEAR
    if hedge not in (Hedge.ABOUT, *(_TIME_BOUNDS if unit is YEAR else _AMOUNT_BOUNDS)):
        hedge, opening = Hedge.NONE, start
    return Figure(text[opening:end], opening, unit, value, value, float(quantity.step), hedge)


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
