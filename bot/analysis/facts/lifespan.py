"""The bracket after the name that opens a biography: '(4 May 1901 – 2 June 1980)'."""

import re
from collections.abc import Iterator

from bot.analysis.facts.patterns import Extraction
from bot.analysis.text.dates import DATE

_PLACE = r"(?:(?:,| in) (?P<{}>[A-Z][^–—;()\d]{{1,60}}?))?"
_LIFESPAN = re.compile(
    rf"(?:\(|[;,] )(?P<said>born (?:[^;()\d]{{0,60}}?)|b\. )?(?P<birth>{DATE})"
    rf"{_PLACE.format('birthplace')}"
    rf"(?:\s?[–—-]\s?(?:died )?(?P<death>{DATE}){_PLACE.format('deathplace')})?[);]"
)
_OPENING_VERB = re.compile(r" (?:is|was) ")
_HEDGE = re.compile(r"\b(?:ca?\.?|circa|about|around|before|after|between|probably|possibly)\s")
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
            hedge = _HEDGE.search(match["said"] or "") if part == "birth" else None
            yield Extraction(name, wording, value, hedge[0].strip() if hedge else "", ())
