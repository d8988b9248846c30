"""What a passage has in place of a claim's words.

>>> from bot.analysis.citations.claim import read_claim
>>> from bot.analysis.citations.passages import Passages
>>> claim = read_claim("Acme", "Acme employs 400 people in Norvik.")
>>> search = Search(claim, Passages("Acme employs 900 people in Halden."))
>>> [(ours.text, theirs.text) for ours, theirs in replacements(search, 0)]
[('400', '900'), ('Norvik', 'Halden')]
"""

from itertools import pairwise

from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token

_ARTICLES = frozenset({"a", "an", "the"})


def replacements(search: Search, place: int) -> list[tuple[Token, Token]]:
    """Each token of the claim with one that stands in its place: next to a token that both have."""
    passage = zip(search.page.tokens(place), search.counterparts(place), strict=True)
    found = []
    for (one, says_first), (other, says_second) in pairwise(passage):
        for first, second in pairwise(search.claim.tokens) if says_first or says_second else ():
            if second in says_second and first not in says_first:
                found.append((first, one))
            elif (
                first in says_first
                and second not in says_second
                and _joint(second) == _joint(other)
            ):
                found.append((second, other))
    return list(dict.fromkeys(found))


def other_names(search: Search, place: int) -> list[tuple[Token, Token]]:
    """The replacements of one of the claim's names by a name that it has no part of."""
    strangers = {token for name in search.strangers(place) for token in name}
    return [
        (ours, theirs)
        for ours, theirs in (replacements(search, place) if strangers else ())
        if theirs in strangers and (ours.key in search.claim.topic or search.claim.is_name(ours))
    ]


def _joint(token: Token) -> list[str]:
    return [word for word in token.before if word not in _ARTICLES]
