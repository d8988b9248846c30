"""Which of a page's figures are for the same thing as one of a claim's.

A figure is known by the words around it. Its likeness to another is the share of those words that
stand as near to the other, with the nearest and the rarest counting most.

>>> from bot.analysis.citations.claim import read_claim
>>> from bot.analysis.citations.passages import Passages
>>> claim = read_claim("", "The bridge opened in 1931.")
>>> search = Search(claim, Passages("It rained in 1931. The bridge opened in 1936."))
>>> [(each.figure.text, round(each.likeness, 2)) for each in sightings(search, claim.tokens[-1])]
[('1936', 1.0), ('1931', 0.0)]
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.analysis.citations.search import Search
from bot.analysis.citations.tokens import Token
from bot.analysis.language.agreement import FigureMatch, compare_figures, same_digits
from bot.analysis.language.model import DAY, ORDINAL, YEAR, Figure
from bot.analysis.language.units import NO_UNIT

_DECAY = {True: 0.1, False: 0.4}  # a date belongs to its whole clause; an amount, to its phrase
_ANOTHER_FIGURES = 0.4  # what a word counts for when another such figure is nearer to it
_ANOTHER_NOUN = 0.3  # what is left of the likeness of two counts of different things
_THE_TOPIC = 0.5  # what all the words of the title count for together
_PLACES_READ = 3
_HALF_A_WORD = 0.5  # so that a figure with few words around it is not wholly alike


class Sighting(NamedTuple):
    likeness: float  # about 1 in the same words, and 0 in none of them
    match: FigureMatch
    place: int
    token: Token
    focus: float = 1.0  # how its passage fits the figure's words, beside the one that fits best
    kin: bool | None = None  # as `_are_kin` has it

    @property
    def figure(self) -> Figure:
        assert self.token.figure is not None
        return self.token.figure


def sightings(search: Search, token: Token) -> Iterator[Sighting]:
    """The comparable figures of the likeliest passages, and of the likeliest that agree."""
    ours, claim = token.figure, search.claim
    assert ours is not None
    context = [
        (word, near, _rarity(search, word))
        for word, near in zip(claim.tokens, _nearness(token, claim.tokens), strict=True)
        if near and word.figure != ours
    ]
    fit: dict[int, float] = defaultdict(float)
    for word, near, rarity in context:
        for place, surely in search.places_of(word).items():
            fit[place] += near * rarity * surely
    best_fit = max(fit.values(), default=1.0)
    total = sum(near * rarity for _, near, rarity in context) or 1.0
    likeliest = sorted(search.comparable(ours), key=lambda place: (-fit[place], place))
    agreeing = [place for place in likeliest if place in search.places_of(token)]
    for place in dict.fromkeys(likeliest[:_PLACES_READ] + agreeing[:_PLACES_READ]):
        passage = search.page.tokens(place)
        said = [(at, found) for at, found in enumerate(search.counterparts(place)) if found]
        held = [
            (near, rarity, [(at, found[word]) for at, found in said if word in found])
            for word, near, rarity in context
            if place in search.places_of(word)
        ]
        for theirs in passage:
            if theirs.figure and (match := compare_figures(ours, theirs.figure)):
                there = _nearness(theirs, passage)
                shared = sum(
                    rarity * max((min(near, there[at]) * surely for at, surely in found), default=0)
                    for near, rarity, found in held
                )
                kin = _are_kin(search, token, theirs, passage)
                likeness = shared / total * (_ANOTHER_NOUN if kin is False else 1)
                yield Sighting(likeness, match, place, theirs, fit[place] / best_fit, kin)


def their_likeness(search: Search, theirs: Sighting) -> float:
    """The likeness seen from the page: the share of the words around its figure that we have."""
    passage = search.page.tokens(theirs.place)
    nearness = _nearness(theirs.token, passage)
    said = search.counterparts(theirs.place)
    surest = (max(found.values(), default=0.0) for found in said)
    return sum(map(float.__mul__, nearness, surest)) / (sum(nearness) + _HALF_A_WORD)


def _rarity(search: Search, word: Token) -> float:
    """A word that is all over the page, or in the article's title, tells little."""
    topic = search.claim.topic
    weight = _THE_TOPIC / len(topic) if word.key in topic else 1.0
    return weight / math.sqrt(max(1.0, len(search.places_of(word)) / 2))


def _nearness(centre: Token, tokens: Sequence[Token]) -> list[float]:
    """How closely each token of a sentence belongs to one of its figures."""
    assert centre.figure is not None
    decay, measure = _DECAY[centre.figure.is_time], centre.figure.unit.measure
    others = [
        t.place for t in tokens if t.figure and t.figure.unit.measure == measure and t is not centre
    ]
    nearness = []
    for token in tokens:
        distance = abs(token.place - centre.place)
        near = 0.0 if token is centre else 1 / (1 + decay * max(0.0, distance - 1))
        taken = others and any(0 < abs(token.place - place) < distance for place in others)
        nearness.append(near * _ANOTHER_FIGURES if taken else near)
    return nearness


def _are_kin(search: Search, ours: Token, theirs: Token, passage: Sequence[Token]) -> bool | None:
    """True if two figures share the rest of a date, their digits or a noun.

    False if they count different things, and else None.
    """
    one, other = ours.figure, theirs.figure
    assert one is not None
    assert other is not None
    if one.is_time:
        dates = _date(ours, search.claim.tokens), _date(theirs, passage)
        return _share_the_rest(one, *dates) or None
    if one.unit not in (NO_UNIT, ORDINAL) or one.step > 1:
        return same_digits(one, other) or None
    our_nouns, their_nouns = _counted(ours, search.claim.tokens), _counted(theirs, passage)
    if any(search.says(noun, word) for word in our_nouns for noun in their_nouns):
        return True
    # Small numbers are everywhere: "two ships" is no rival to "three men", or to "part 3".
    common = one.unit is ORDINAL or min(one.high, other.high) < 10
    unlike = (our_nouns and their_nouns) or (common and (our_nouns or their_nouns))
    return False if unlike else None


def _date(centre: Token, tokens: Sequence[Token]) -> dict[object, Figure]:
    return {t.figure.unit: t.figure for t in tokens if t.figure and t.place == centre.place}


def _share_the_rest(part: Figure, one: dict[object, Figure], other: dict[object, Figure]) -> bool:
    """Whether two dates agree but for the part in question, the day or the year."""
    if DAY not in one or DAY not in other or one[DAY].low // 100 != other[DAY].low // 100:
        return False
    if part.unit is YEAR:
        return one[DAY].low == one[DAY].high == other[DAY].low
    return YEAR not in one or YEAR not in other or one[YEAR].low == other[YEAR].low


def _counted(figure: Token, tokens: Sequence[Token]) -> list[Token]:
    """The few words that follow a figure directly."""
    words: list[Token] = []
    for token in tokens:
        if token.place == figure.place + len(words) + 1 and token.key and not token.before:
            words.append(token)
    return words[:3]
