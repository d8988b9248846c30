"""Words that make a figure or a date less than exact.

>>> find_hedge("born circa 1820"), find_hedge("born in 1820")
('circa', '')
"""

import re
from enum import StrEnum

from bot.analysis.data import read_table
from bot.analysis.language.spelling import any_of


class Hedge(StrEnum):
    NONE = ""
    ABOUT = "about"
    ABOVE = "above"
    AT_LEAST = "at least"
    BELOW = "below"
    AT_MOST = "at most"
    AFTER = "after"
    BEFORE = "before"
    BY = "by"
    DOUBT = "doubt"


TIME_BOUNDS = (Hedge.AFTER, Hedge.BEFORE, Hedge.BY)
_HEDGES = {phrase: Hedge(kind) for kind, *row in read_table("words/hedges.tsv") for phrase in row}
# Away from a date, "by" names who did something.
_ANYWHERE = re.compile(rf"\b(?:{any_of(_HEDGES.keys() - {Hedge.BY})})(?=\s|$)")
_LAST_WORDS = re.compile(rf"\b({any_of(_HEDGES)})(?: an?| the)?\s?$")
_LONGEST = 24  # characters


def find_hedge(text: str) -> str:
    """The first hedge in a text, or an empty string."""
    found = _ANYWHERE.search(text)
    return found[0] if found else ""


def hedge_before(text: str, position: int) -> tuple[Hedge, int]:
    """The hedge on the figure at a position, and where that hedge starts."""
    before = text[max(0, position - _LONGEST) : position].lower()
    if found := _LAST_WORDS.search(before):
        return _HEDGES[" ".join(found[1].split())], position - len(found[0])
    return Hedge.NONE, position
