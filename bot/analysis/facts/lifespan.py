"""The bracket after the name that opens a biography: '(4 May 1901 – 2 June 1980)'.

>>> [(e.relation, e.arg2) for e in lifespan("Ada", "Ada (1815–1852) was a writer.", True)]
[('was born in', '1815'), ('died in', '1852')]
"""

import re
from collections.abc import Iterator

from bot.analysis.facts.patterns import Extraction
from bot.analysis.language.dates import DATE
from bot.analysis.language.hedges import find_hedge

_PLACE = r"(?:(?:,| in) (?P<{}>[A-Z][^–—;()\d]{{1,60}}?))?"
_LIFESPAN = re.compile(
    rf"(?:\(|[;,] )(?P<said>born (?:[^;()\d]{{0,60}}?)|b\. )?(?P<birth>{DATE})"
    rf"{_PLACE.format('birthplace')}"
    rf"(?:\s?[–—-]\s?(?:died )?(?P<death>{DATE}){_PLACE.format('deathplace')})?[);]"
)
_OPENING_VERB = re.compile(r" (?:is|was) ")
_RELATIONS = {
    "birth": "was born on",
    "birthplace": "was born in",
    "death": "died on",
    "deathplace": "died in",
}


def lifespan(name: str, opening: str, is_person: bool) -> Iterator[Extraction]:
    """A war or a reign has dates too, so a bare range counts only for a person."""
    verb = _OPENING_VERB.search(opening)
    match = _LIFESPAN.search(opening, 0, verb.start() if verb else 0)
    if match is None or not (match["said"] or (is_person and match["death"])):
        return
    for part, relation in _RELATIONS.items():
        if value := match[part]:
            wording = relation.replace(" on", " in") if value.isdigit() else relation
            hedge = find_hedge(match["said"] or "") if part == "birth" else ""
            yield Extraction(name, wording, value, hedge, ())
