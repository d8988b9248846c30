"""Signs that a figure in much the same words as a claim's is for another thing or occasion.

>>> from bot.analysis.citations.claim import read_claim
>>> from bot.analysis.citations.counterparts import sightings
>>> from bot.analysis.citations.passages import Passages
>>> claim = read_claim("Acme", "Acme employs 400 people in Norvik.")
>>> for town in ("Norvik", "Halden"):
...     search = Search(claim, Passages(f"Acme employs 900 people in {town}."))
...     seen = sightings(search, claim.tokens[2])
...     print([is_another_occasion(search, each) for each in seen])
[False]
[True]
"""

from collections.abc import Sequence
from itertools import pairwise

from bot.analysis.citations.alignment import other_names
from bot.analysis.citations.claim import TermKind
from bot.analysis.citations.counterparts import Sighting
from bot.analysis.citations.meaning import has_opposite
from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token
from bot.analysis.language.model import YEAR

_NEAR = 4  # tokens
_SAME_WORDS = 0.6  # the likeness at which it matters little whom a passage opens with
_ENDS_A_SPAN = frozenset({"to", "until", "through"})


def is_another_occasion(search: Search, rival: Sighting) -> bool:
    passage = search.page.tokens(rival.place)
    near = [token for token in passage if abs(token.place - rival.token.place) <= _NEAR]
    return (
        (rival.likeness < _SAME_WORDS and search.speaks_of_another(rival.place))
        or any(theirs in near for _, theirs in other_names(search, rival.place))
        or has_opposite(search, near)
        or (rival.figure.is_time and not rival.kin and _shares_only_the_topic(search, rival.place))
    )


def _shares_only_the_topic(search: Search, place: int) -> bool:
    """Every event of a subject has a date, so the subject alone ties no date to the claim."""
    telling = (term.token for term in search.claim.terms if term.kind is not TermKind.TOPIC)
    return not any(place in search.places_of(token) for token in telling)


def is_spanned(ours: Token, passage: Sequence[Token]) -> bool:
    """Whether "in 1992" lies within a passage's "from 1990 to 1994"."""
    year = ours.figure
    if year is None or year.unit is not YEAR or "in" not in ours.before:
        return False
    years = [(t.figure.low, t.before) for t in passage if t.figure and t.figure.unit is YEAR]
    return any(
        first < year.low < last and not _ENDS_A_SPAN.isdisjoint(joint)
        for (first, _), (last, joint) in pairwise(years)
    )
