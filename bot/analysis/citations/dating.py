"""What a page's own date says of a claim: a news story seldom gives the year of its news.

>>> from bot.analysis.citations.claim import read_claim
>>> claim = read_claim("", "Voss died on 7 May 2015.")
>>> page = Passages("May 10, 2018\\nThe naturalist Orla Voss died on May 7.")
>>> implied_year(Search(claim, page), claim.tokens[-1]).figure.text
'May 10, 2018'
"""

import calendar
import re

from bot.analysis.citations.counterparts import Sighting
from bot.analysis.citations.passages import Passages
from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token
from bot.analysis.citations.vocabulary import key_of
from bot.analysis.language.agreement import FigureMatch, compare_figures, is_bound
from bot.analysis.language.model import DAY, YEAR, Figure

_WEEKDAY_KEYS = [
    key_of(f"{day}day") for day in ("Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur", "Sun")
]
_A_WEEK = 7.5  # days, as `_days_into_year` counts them
_FIRST_WEB_PAGES = 1990
_DATELINE_WORDS = 16
_THE_SAME_STORY = 0.55  # the share of the claim's words that the page must have
_OPENING = 40  # characters, as in "TORONTO, ON (August 22, 2017) - ..."
_PASSAGES_AROUND = 3
_SENTENCE_END = re.compile(r"\w\w\W?[.!?]\W?$")
_HAS_A_DAY = re.compile(r"(?<!\d)\d\d?(?!\d)")
_IN_A_SENTENCE = re.compile(r"\b(?:born|died|opened|founded|built|released?|from|until)\b", re.I)
_JUST_NOW = re.compile(
    r"\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day|tonight|tomorrow|will|upcoming"
    r"|forthcoming|announces|(?:this|next)(?: \w+)? (?:week|month|year|season|spring|summer|autumn"
    r"|fall|winter|morning)|last (?:night|week|month))\b",
    re.IGNORECASE,
)
_REVISED = re.compile(r"\b(?:updated|modified|revised|edited|as of)\b", re.IGNORECASE)


def implied_year(search: Search, token: Token) -> Sighting | None:
    """The page's date, if that is the year of what it reports and cannot be the claim's year."""
    ours, best, page = token.figure, search.best, search.page
    if ours is None or best is None or is_bound(ours) or ours.low != ours.high:
        return None
    if "the" in token.before or "a" in token.before:
        return None  # "the 2019 film" does not say when anything happened
    dated = _dateline(page, best)
    if dated is None or search.word_coverage < _THE_SAME_STORY or search.speaks_of_another(best):
        return None
    place, year = dated
    if year.low < _FIRST_WEB_PAGES:
        return None  # likelier a date in a heading
    years = [each for each in search.claim.figures if each.unit is YEAR]
    if any(compare_figures(each, year) > FigureMatch.DIFFERENT for each in years):
        return None
    # The year may be elsewhere on the page, in a footer or a list of other stories.
    if any(abs(at - best) <= _PASSAGES_AROUND or at < place for at in search.places_of(token)):
        return None
    days = [
        figure
        for at, figure in page.dates
        if figure.unit is DAY and (at == place or abs(at - best) <= _PASSAGES_AROUND)
    ]
    dated_too = [
        each for each in search.claim.figures if each.unit is DAY and each.text == ours.text
    ]
    same_time = any(compare_figures(a, b) is FigureMatch.SAME for a in dated_too for b in days)
    same_month = any(a.low // 100 == b.low // 100 for a in dated_too for b in days[:1])
    is_news = best <= place + _PASSAGES_AROUND or _JUST_NOW.search(page.texts[best])
    gap = ours.low - year.low
    # News looks a year back or ahead, and no page reports what happened years after it.
    differs = gap > 1 or (gap < -1 and (same_time or is_news)) or (same_month and is_news)
    dated_token = Token(year.text, "", 0, (), year)
    return Sighting(0.0, FigureMatch.DIFFERENT, place, dated_token) if differs else None


def may_imply(search: Search, ours: Figure) -> bool:
    """Whether "in June", "last year" or "on Monday" could mean a time, given the page's date."""
    dated = ours.is_time and search.best is not None and _dateline(search.page, search.best)
    if ours.unit is not DAY:
        return bool(dated and abs(dated[1].low - ours.low) <= 1)
    days = [figure.low for _, figure in search.page.dates if figure.unit is DAY]
    if any(abs(day - ours.low) <= 1 for day in days):
        return True  # time zones, or the news of yesterday
    named = [search.page.holding([key]) for key in _WEEKDAY_KEYS]
    if not dated:
        return any(named)
    month, day = divmod(int(ours.low), 100)
    weekday = (calendar.weekday(int(dated[1].low), month, 1) + day - 1) % 7
    gap = min((abs(_days_into_year(each) - _days_into_year(ours.low)) for each in days), default=99)
    names_none = all(places.isdisjoint(search.candidates) for places in named)
    return gap <= _A_WEEK and (bool(named[weekday]) or names_none)


def _days_into_year(day: float) -> float:
    """Near enough, from a figure's 100 * month + day."""
    return 30.5 * (day // 100) + day % 100


def year_revised(page: Passages) -> int | None:
    """The latest year in which a page says that it was updated."""
    years = [
        int(figure.high)
        for place, figure in page.dates
        if figure.unit is YEAR and _REVISED.search(page.texts[place], 0, figure.start)
    ]
    return max(years, default=None)


def is_dateline(page: Passages, place: int, date: Figure) -> bool:
    """Whether a date is the page's own: it stands alone, or in brackets at the head of a story."""
    text = page.texts[place]
    if not _HAS_A_DAY.search(date.text) or _IN_A_SENTENCE.search(text, 0, date.start):
        return False
    alone = text.count(" ") < _DATELINE_WORDS and not _SENTENCE_END.search(text)
    return alone or (date.start < _OPENING and re.match(r"\) ?[-–—]", text[date.end :]) is not None)


def _dateline(page: Passages, before: int) -> tuple[int, Figure] | None:
    """The last date of publication before a passage, or else one just after it."""
    found = None
    for place, figure in page.dates:
        if place > before + _PASSAGES_AROUND * (found is None):
            break
        is_date = figure.unit is YEAR and figure.low == figure.high
        if is_date and is_dateline(page, place, figure):
            found = (
                found if _REVISED.search(page.texts[place], 0, figure.start) else (place, figure)
            )
    return found
