"""The figures of a text: its years, days, places in an order, and amounts.

>>> for each in find_figures("On 4 May 1901 it held more than 2.5 million tonnes."):
...     print(each.unit.measure, each.low, each.text, sep=" | ")
day | 504 | 4 May 1901
year | 1901 | 4 May 1901
mass | 2500000.0 | more than 2.5 million tonnes
"""

import re
from collections.abc import Iterator

from bot.analysis.language.amounts import read_amounts
from bot.analysis.language.dates import MONTHS
from bot.analysis.language.hedges import TIME_BOUNDS, Hedge, hedge_before
from bot.analysis.language.model import DAY, ORDINAL, YEAR, Figure
from bot.analysis.language.numbers import NUMBER_WORDS, ORDINAL_WORDS, quantities
from bot.analysis.language.spelling import any_of
from bot.analysis.language.units import NO_UNIT, UNITS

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
_TENS = any_of(word for word in NUMBER_WORDS if word.endswith("ty"))
_ORDINAL = re.compile(
    rf"\b(?:(\d{{1,4}}){_TH}|(?:({_TENS})-)?({any_of(ORDINAL_WORDS)}))\b"
    r"(?P<century>[ -]century\b(?! BC))?",
    re.I,
)
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_FRACTION = re.compile(
    rf"\b(?:([Aa]|[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our)[ -]({'|'.join(_FRACTIONS)})s?"
    r"|(?<!st )(?<!nd )(?<!er )[Hh]alf)(?= of\b)"
)
_ONE = re.compile(
    r"one(?<!\wone)(?<!ty-one)(?<![Tt]he one)\b(?! (?:of|another|hundred|thousand|[mb]illion))"
)
_BEFORE_A_MONTH = re.compile(r"\b(?:in|of|from|to|until|since|by|last|this|early|late|and) $", re.I)


def find_figures(text: str) -> list[Figure]:
    """The figures in reading order."""
    found: list[Figure] = []
    rest = text
    for match in _DATE.finditer(text):
        if dated := list(_date_figures(match)):
            found += dated
            rest = _blanked(rest, match)
    for sign, pattern, read in _WORDED:
        for match in pattern.finditer(rest) if sign.search(rest) else ():
            found.append(read(match))
            rest = _blanked(rest, match)
    found += (Figure(each[0], each.start(), NO_UNIT, 1, 1) for each in _ONE.finditer(rest))
    found += read_amounts(text, quantities(rest))
    return sorted(found, key=lambda figure: figure.start)


def _ordinal(match: re.Match[str]) -> Figure:
    tens, ones = ((match[group] or "").lower() for group in (2, 3))
    place = int(match[1] or NUMBER_WORDS.get(tens, 0) + ORDINAL_WORDS.get(ones, 0))
    if match["century"]:
        return Figure(match[0], match.start(), YEAR, 100 * (place - 1), 100 * place - 1, 100)
    return Figure(match[0], match.start(), ORDINAL, place, place)


def _fraction(match: re.Match[str]) -> Figure:
    """A fraction in words is a round share."""
    parts, size = NUMBER_WORDS.get((match[1] or "").lower(), 1), _FRACTIONS[match[2] or "half"]
    share = 100 * parts / size
    return Figure(match[0], match.start(), UNITS["%"], share, share, 5, Hedge.ABOUT)


def _blanked(text: str, read: re.Match[str]) -> str:
    return f"{text[: read.start()]}{'_' * len(read[0])}{text[read.end() :]}"


def _date_figures(match: re.Match[str]) -> Iterator[Figure]:
    text, start = match.string, match.start()
    parts = {name: int(part) for name, part in match.groupdict("").items() if part.isdecimal()}
    hedge, opening = hedge_before(text, start)
    if hedge not in (*TIME_BOUNDS, Hedge.ABOUT):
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


# Each has a sign that starts with a literal, and so is far quicker to look for than its pattern.
_WORDED = (
    (re.compile(r" of(?<=(?:lf|rd|er|th|[drh]s) of)"), _FRACTION, _fraction),
    (re.compile(r"(?:st|nd|rd|th)\b(?<!and)(?<!with)"), _ORDINAL, _ordinal),
)
