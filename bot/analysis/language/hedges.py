"""Words that make a figure or a date less than exact.

>>> find_hedge("born circa 1820"), find_hedge("born in 1820")
('circa', '')
"""

import re
from enum import StrEnum

from bot.analysis.data import read_table


class Hedge(StrEnum):
    ABOUT = "about"
    ABOVE = "above"
    BELOW = "below"
    DOUBT = "doubt"


HEDGES = {phrase: Hedge(kind) for kind, *row in read_table("words/hedges.tsv") for phrase in row}
_HEDGE = re.compile(rf"\b(?:{'|'.join(map(re.escape, HEDGES))})(?=\s|$)")


def find_hedge(text: str) -> str:
    """The first hedge in a text, or an empty string."""
    found = _HEDGE.search(text)
    return found[0] if found else ""
