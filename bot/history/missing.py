"""Current words that an older revision lacks, and the search for them in still older text.

Going back in time, a word goes missing at the edit that added it. If its passage turns up again,
that edit only moved or restored it. Only current words are kept here, so the memory needed
depends on the article's length and not on its history's.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, count
from operator import attrgetter

from bot.history.tokens import Spot

Phrase = tuple[str, str, str]

CONTEXT = 8  # tokens kept on each side of the missing words
_MAX_PLACES = 6  # for one phrase; a more common one identifies nothing
_MAX_LOOK_BACK = 100  # tokens; keeps the search linear in repetitive text


@dataclass(slots=True, eq=False)
class Passage:
    """Missing words, as they stood in the oldest revision known to have them."""

    tokens: list[str]
    spots: list[Spot]  # of the missing words and of their neighbours
    missing: set[int]  # marks
    step: int
    phrases: list[Phrase]
    first_size: int

    def spots_in(self, start: int, end: int) -> list[Spot]:
        return self.spots[bisect_left(self.spots, (start,)) : bisect_left(self.spots, (end,))]


@dataclass(frozen=True, slots=True)
class Match:
    passage: Passage
    start: int  # in the passage
    found_at: int  # in the tokens that were searched
    length: int


class MissingWords:
    def __init__(self) -> None:
        self._places: dict[Phrase, list[tuple[Passage, int]]] = {}

    def __bool__(self) -> bool:
        return bool(self._places)

    def add(self, tokens: list[str], spots: list[Spot], missing: set[int], step: int) -> None:
        """Remember the `missing` ones among `spots`, in one passage for each cluster of them."""
        for cluster in _clusters([spot for spot in spots if spot.mark in missing]):
            start, end = max(0, cluster[0].token - CONTEXT), cluster[-1].token + CONTEXT + 1
            near = spots[bisect_left(spots, (start,)) : bisect_left(spots, (end,))]
            passage = Passage(
                tokens=tokens[start:end],
                spots=[Spot(token - start, offset, mark) for token, offset, mark in near],
                missing=set(map(attrgetter("mark"), cluster)),
                step=step,
                phrases=[],
                first_size=len(cluster),
            )
            first, last = max(0, cluster[0].token - start - 2), cluster[-1].token - start + 2
            for index, phrase in enumerate(_phrases(passage.tokens[first : last + 1]), first):
                places = self._places.setdefault(phrase, [])
                if len(places) < _MAX_PLACES:
                    places.append((passage, index))
                    passage.phrases.append(phrase)

    def tidy(self, passage: Passage) -> None:
        """Once half of a passage's words are found, keep only what surrounds the others."""
        if 2 * len(passage.missing) > passage.first_size:
            return
        for phrase in passage.phrases:
            others = [place for place in self._places.pop(phrase, ()) if place[0] is not passage]
            if others:
                self._places[phrase] = others
        self.add(passage.tokens, passage.spots, passage.missing, passage.step)

    def may_be_in(self, tokens: list[str]) -> bool:
        return not self._places.keys().isdisjoint(_phrases(tokens))

    def matches(self, tokens: list[str]) -> Iterator[Match]:
        """Runs of `tokens` that are also in a passage, each as long as it goes."""
        resume = 0
        for at in compress(count(), map(self._places.__contains__, _phrases(tokens))):
            if at < resume:
                continue
            for passage, index in self._places[tokens[at], tokens[at + 1], tokens[at + 2]]:
                match = _extend(passage, index, tokens, at)
                resume = max(resume, match.found_at + match.length - 2)
                yield match


def _phrases(tokens: list[str]) -> Iterator[Phrase]:
    return zip(tokens, tokens[1:], tokens[2:], strict=False)


def _clusters(spots: list[Spot]) -> list[list[Spot]]:
    clusters: list[list[Spot]] = []
    for spot in spots:
        if clusters and spot.token - clusters[-1][-1].token <= CONTEXT:
            clusters[-1].append(spot)
        else:
            clusters.append([spot])
    return clusters


def _extend(passage: Passage, index: int, tokens: list[str], at: int) -> Match:
    known = passage.tokens
    before, most = 0, min(index, at, _MAX_LOOK_BACK)
    while before < most and known[index - before - 1] == tokens[at - before - 1]:
        before += 1
    after, most = 3, min(len(known) - index, len(tokens) - at)
    while after < most and known[index + after] == tokens[at + after]:
        after += 1
    return Match(passage, index - before, at - before, before + after)
