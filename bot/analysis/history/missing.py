"""Current words that an older revision lacks, and the search for them in still older text.

Going back in time, a word goes missing at the edit that added it. If its passage turns up again,
that edit only moved or restored it. Only current words are kept here, so the memory needed
depends on the article's length and not on its history's.

The words with marks 1 and 2 went missing at step 7. An older text has their phrase:

>>> missing = MissingWords()
>>> missing.add(["built", "of", "granite"], [(0, 0, 1), (2, 0, 2)], {1, 2}, step=7)
>>> older = "It was built of granite."
>>> (match,) = missing.matches(Excerpt(older, 0, len(older)))
>>> match.passage.step, [(mark, older[at : at + 5]) for mark, at in match.places()]
(7, [(1, 'built'), (2, 'grani')])
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, count

from bot.analysis.history.alignment import Run
from bot.analysis.history.tokens import Excerpt, Spot

Phrase = tuple[str, str, str]

CONTEXT = 8  # tokens kept on each side of the missing words
_MAX_PLACES = 4  # for one phrase; a more common one identifies nothing
_MAX_LOOK_BACK = 100  # tokens; keeps the search linear in repetitive text


@dataclass(slots=True, eq=False)
class Passage:
    """Missing words, as they stood in the oldest revision known to have them."""

    tokens: list[str]
    spots: list[Spot]  # of the missing words and of their neighbours
    missing: set[int]  # marks
    step: int
    first_size: int


@dataclass(slots=True)
class Match:
    """A stretch of a passage that older text has too, give or take a few tokens."""

    passage: Passage
    runs: list[Run]  # from the passage's tokens to the tokens that were searched
    starts: list[int]  # where those are in the older text

    @property
    def length(self) -> int:
        return sum(length for _, _, length in self.runs)

    @property
    def span(self) -> tuple[int, int]:
        start, at, length = self.runs[-1]
        last = self.passage.tokens[start + length - 1]
        return self.starts[self.runs[0][1]], self.starts[at + length - 1] + len(last)

    def places(self) -> list[tuple[int, int]]:
        """The mark of each word in the match, and its position in the older text."""
        return [
            (mark, self.starts[token - start + at] + offset)
            for start, at, length in self.runs
            for token, offset, mark in _between(self.passage.spots, start, start + length)
        ]


class MissingWords:
    """An index from each phrase of three tokens to the missing passages that have it."""

    def __init__(self) -> None:
        self._places: dict[Phrase, tuple[tuple[Passage, int], ...]] = {}

    def __bool__(self) -> bool:
        return bool(self._places)

    def add(self, tokens: list[str], spots: list[Spot], missing: set[int], step: int) -> None:
        """Remember the `missing` ones among `spots`, in one passage for each cluster of them."""
        for cluster in _clusters([spot for spot in spots if spot[2] in missing]):
            start, end = max(0, cluster[0][0] - CONTEXT), cluster[-1][0] + CONTEXT + 1
            near = _between(spots, start, end)
            passage = Passage(
                tokens=tokens[start:end],
                spots=[(token - start, offset, mark) for token, offset, mark in near],
                missing={mark for _, _, mark in cluster},
                step=step,
                first_size=len(cluster),
            )
            self._index(passage, [token - start for token, _, _ in cluster])

    def _index(self, passage: Passage, missing_tokens: list[int]) -> None:
        """File the passage under the phrases that start or end with a missing word."""
        tokens = passage.tokens
        for index in sorted({*missing_tokens, *(token - 2 for token in missing_tokens)}):
            if 0 <= index < len(tokens) - 2:
                phrase = (tokens[index], tokens[index + 1], tokens[index + 2])
                places = self._places.get(phrase, ())
                if len(places) < _MAX_PLACES:
                    self._places[phrase] = (*places, (passage, index))

    def tidy(self, passage: Passage) -> None:
        """Once half of a passage's words are found, keep only what surrounds the others."""
        if 2 * len(passage.missing) > passage.first_size:
            return
        for phrase in _phrases(passage.tokens):
            others = [place for place in self._places.pop(phrase, ()) if place[0] is not passage]
            if others:
                self._places[phrase] = tuple(others)
        self.add(passage.tokens, passage.spots, passage.missing, passage.step)

    def matches(self, excerpt: Excerpt) -> list[Match]:
        tokens = excerpt.tokens
        found = []
        latest: dict[Passage, Match] = {}
        reached: dict[Passage, int] = {}
        for at in compress(count(), map(self._places.__contains__, _phrases(tokens))):
            phrase = (tokens[at], tokens[at + 1], tokens[at + 2])
            runs = [
                (passage, _extend(passage.tokens, index, tokens, at))
                for passage, index in self._places[phrase]
                if reached.get(passage, 0) < at + 3
            ]
            for passage, run in runs:
                reached[passage] = max(reached.get(passage, 0), run[1] + run[2])
                if passage in latest and _follows(run, latest[passage].runs[-1]):
                    latest[passage].runs.append(run)
                else:
                    latest[passage] = Match(passage, [run], excerpt.starts)
                    found.append(latest[passage])
        return found


def _between(spots: list[Spot], start: int, end: int) -> list[Spot]:
    return spots[bisect_left(spots, (start,)) : bisect_left(spots, (end,))]


def _phrases(tokens: list[str]) -> Iterator[Phrase]:
    return zip(tokens, tokens[1:], tokens[2:], strict=False)


def _clusters(spots: list[Spot]) -> list[list[Spot]]:
    clusters: list[list[Spot]] = []
    for spot in spots:
        if clusters and spot[0] - clusters[-1][-1][0] <= CONTEXT:
            clusters[-1].append(spot)
        else:
            clusters.append([spot])
    return clusters


def _extend(known: list[str], index: int, tokens: list[str], at: int) -> Run:
    before, most = 0, min(index, at, _MAX_LOOK_BACK)
    while before < most and known[index - before - 1] == tokens[at - before - 1]:
        before += 1
    after, most = 3, min(len(known) - index, len(tokens) - at)
    while after < most and known[index + after] == tokens[at + after]:
        after += 1
    return index - before, at - before, before + after


def _follows(run: Run, previous: Run) -> bool:
    start, at, length = previous
    return 0 <= run[0] - start - length <= CONTEXT and 0 <= run[1] - at - length <= CONTEXT
