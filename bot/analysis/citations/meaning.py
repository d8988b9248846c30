"""Signs that a passage with a claim's words says something else.

>>> from bot.analysis.citations.claim import read_claim
>>> from bot.analysis.citations.passages import Passages
>>> claim = read_claim("", "Acme bought Brandt.")
>>> for text in ("Acme sold Brandt.", "Brandt bought Acme.", "Brandt was bought by Acme."):
...     print(objection(Search(claim, Passages(text))))
the source may say the opposite
the source may have the roles the other way round
None
"""

from collections.abc import Sequence
from itertools import chain, pairwise

from bot.analysis.citations.alignment import other_names
from bot.analysis.citations.claim import Claim
from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token
from bot.analysis.citations.vocabulary import opposites
from bot.analysis.data import read_list
from bot.analysis.language.model import ORDINAL
from bot.analysis.language.spelling import root

OPPOSITE = "the source may say the opposite"
SWAPPED = "the source may have the roles the other way round"
ABOUT_ANOTHER = "the source may say it of someone or something else"
ONLY_FORESEEN = "the source only foresees or alleges it"

_MUTUAL = frozenset(map(root, read_list("words/mutual-verbs.txt")))
_FORESEEING = frozenset(map(root, read_list("words/foreseeing-verbs.txt")))
_BE = frozenset({"is", "are", "was", "were", "be", "been", "being"})
_UNCERTAIN = frozenset({"may", "might", "could"})
_FEW_PLACES = 3
_LINKS = frozenset({"of", "than"})
_OPPOSED_SMALL_WORDS = [
    {"before", "after"},
    {"for", "against"},
    {"above", "below"},
    {"more", "less"},
]
_DIRECTIONS = frozenset({"from", "to"})


def objection(search: Search) -> str | None:
    if search.best is None:
        return None
    passage = search.page.tokens(search.best)
    if has_opposite(search, passage) or _denies(search, passage) or _turns(search, passage):
        return OPPOSITE
    if _swaps_roles(search, passage) or _swaps_direction(search, passage):
        return SWAPPED
    if not _tells_of_subject(search, search.best) or _gives_object_to_another(search):
        return ABOUT_ANOTHER
    if _names_another(search, search.best) or _ranks_lower(search, passage):
        return ABOUT_ANOTHER
    return ONLY_FORESEEN if _doubts(search, passage) else None


def _counterparts(search: Search, ours: Token, passage: Sequence[Token]) -> list[Token]:
    """The passage's tokens for a word of the claim: the word itself, or else its paraphrases."""
    says = [search.says(theirs, ours) for theirs in passage]
    best = max(says, default=0.0)
    return [theirs for theirs, surely in zip(passage, says, strict=True) if surely == best > 0]


def has_opposite(search: Search, passage: Sequence[Token]) -> bool:
    keys = {token.key for token in passage}
    unclaimed = keys - search.claim.keys
    return any(
        keys.isdisjoint(forms) and not unclaimed.isdisjoint(opposites(key))
        for key, forms in search.forms.items()
    )


def _turns(search: Search, passage: Sequence[Token]) -> bool:
    """Whether a word follows "before" in one and "after" in the other, or the like."""
    return any(
        all(pair.intersection(theirs.before) == pair - own for theirs in found)
        for ours in search.claim.tokens
        for pair in _OPPOSED_SMALL_WORDS
        if (own := pair.intersection(ours.before))
        and (found := _counterparts(search, ours, passage))
    )


def _denies(search: Search, passage: Sequence[Token]) -> bool:
    claim = search.claim.tokens
    if denied := {token.key for token in claim if token.denied}:
        holding = search.page.holding(denied).intersection(search.candidates)
        return not any(t.denied for t in chain(passage, *map(search.page.tokens, holding)))
    return any(token.denied for token in passage) and any(
        all(theirs.denied for theirs in found)
        for ours in claim
        if (found := _counterparts(search, ours, passage))
    )


def _tells_of_subject(search: Search, best: int) -> bool:
    """Whether the best passage is about the subject, or else one nearby that has the action."""
    acting = search.page.holding(search.forms.get(search.claim.action, ()))
    nearby = (place for place in acting if abs(place - best) <= _FEW_PLACES)
    return any(map(search.speaks_of_subject, (best, *nearby)))


def _gives_object_to_another(search: Search) -> bool:
    """Whether a word of the claim's object stands only in passages about others."""
    for token in search.claim.object:
        places = search.page.holding(search.forms[token.key])
        if 0 < len(places) <= _FEW_PLACES and not any(map(search.speaks_of_subject, places)):
            return True
    return False


def _names_another(search: Search, best: int) -> bool:
    """Whether one of the claim's names stands only elsewhere, and another in its place."""
    return any(
        best not in places and ours.key not in search.claim.topic
        for ours, _ in other_names(search, best)
        if (places := search.places_of(ours))
    )


def _ranks_lower(search: Search, passage: Sequence[Token]) -> bool:
    """Whether the claim's "largest" is the passage's "second largest"."""
    return all(figure.unit is not ORDINAL for figure in search.claim.figures) and any(
        rank.figure and rank.figure.unit is ORDINAL and rank.figure.low > 1
        for rank, word in pairwise(passage)
        if word.key in search.claim.keys and (word.text.endswith("est") or "most" in word.before)
    )


def _doubts(search: Search, passage: Sequence[Token]) -> bool:
    claim = search.claim
    for ours in claim.tokens:
        if ours.key and ours.key == claim.action and not _is_unrealised(ours, claim.tokens):
            found = _counterparts(search, ours, passage)
            return bool(found) and all(_is_unrealised(each, passage) for each in found)
    return False


def _is_unrealised(verb: Token, tokens: Sequence[Token]) -> bool:
    """Whether a verb follows "may", "plans to" or "no evidence that"."""
    return not _UNCERTAIN.isdisjoint(verb.before) or any(
        ("that" in following.before and word.denied)
        or (following is verb and "to" in verb.before and word.key in _FORESEEING)
        for word, following in pairwise(tokens)
        if following.place <= verb.place
    )


def _swaps_roles(search: Search, passage: Sequence[Token]) -> bool:
    """Whether the two sides of the verb have changed places, allowing for a passive."""
    claim = search.claim
    verb = _pivot(claim)
    if verb is None or verb.key in _MUTUAL:
        return False
    first = [t for t in claim.tokens if t.place < verb.place and t.key in claim.actor]
    after = [t for t in claim.tokens if t.place > verb.place and t.key]
    second = [t for t in after if t.is_capitalised or not claim.subject][:1]
    verdicts = []
    for theirs in _counterparts(search, verb, passage):
        sides = [
            {each.place > theirs.place for t in names for each in _counterparts(search, t, passage)}
            for names in (first, second)
        ]
        if not claim.action and _link(theirs, passage) != _link(verb, claim.tokens):
            return False  # "Peru's capital is Lima" does not turn "the capital of Peru" round
        voices = {_voice(verb, claim.tokens), _voice(theirs, passage)}
        turned = voices == {"active", "by"}
        crossed = sides == ([{False}, {True}] if turned else [{True}, {False}])
        # Beside an active verb, "was arrested in Tesk" says nothing of who did it.
        verdicts.append(crossed and (turned or len(voices) == 1))
    return bool(verdicts) and all(verdicts)


def _pivot(claim: Claim) -> Token | None:
    """The word between the two roles: the verb, or the "daughter" of "is the daughter of"."""
    if claim.action:
        return next(token for token in claim.tokens if token.key == claim.action)
    others = (token for token in claim.tokens if token.key and token.key not in claim.actor)
    return next((token for token in others if _link(token, claim.tokens)), None)


def _link(word: Token, tokens: Sequence[Token]) -> frozenset[str]:
    following = next((token for token in tokens if token.place > word.place), None)
    return _LINKS.intersection(following.before if following else ())


def _voice(verb: Token, tokens: Sequence[Token]) -> str:
    """Whether a verb is "active", "passive", or passive and followed by "by"."""
    if verb.text.endswith("ing"):
        return "active"
    if any("by" in token.before for token in tokens if 0 < token.place - verb.place < 4):
        return "by"
    leading = (token for token in tokens if -2 < token.place - verb.place <= 0)
    return "active" if all(_BE.isdisjoint(token.before) for token in leading) else "passive"


def _swaps_direction(search: Search, passage: Sequence[Token]) -> bool:
    """Whether what the claim moves from is what the passage moves to, and the reverse."""
    turned: set[str] = set()
    for ours in search.claim.tokens:
        if way := _DIRECTIONS.intersection(ours.before):
            found = _counterparts(search, ours, passage)
            if found and all(
                _DIRECTIONS.intersection(t.before) == _DIRECTIONS - way for t in found
            ):
                turned |= way
    return turned == _DIRECTIONS
