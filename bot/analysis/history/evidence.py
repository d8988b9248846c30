"""Whether a phrase in older text is the missing passage itself, or only the same words.

Two words in the middle of a sentence may be chance, unless one edit took them from there:

>>> import numpy as np
>>> from bot.analysis.history.missing import Passage
>>> older = "A chapel of granite stood there."
>>> passage = Passage(["chapel", "of", "granite"], [(0, 0, 1), (2, 0, 2)], {1, 2}, 7, 2)
>>> match = Match(passage, runs=[(0, 0, 3)], starts=[2, 9, 12])
>>> evidence, unmarked = PhraseEvidence(["chapel", "granite"]), np.zeros(len(older), np.uint8)
>>> [evidence.convinces(match, match.places(), older, unmarked, moved) for moved in (False, True)]
[False, True]
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from bot.analysis.history.missing import Match
from bot.analysis.history.tokens import Marks

# A word weighs its length in UTF-8 up to this, so that one Han character is half a word.
_FULL_WORD = 6
_OTHER_TOKEN = 2  # a stop word, markup, or a word that has not survived
_ENOUGH_IF_MOVED = 2 * _FULL_WORD
_ENOUGH_ANYWHERE = 5 * _FULL_WORD
_SENTENCE_START = re.compile(r"(?:\A|[\n.!?>。])[\s*#:'\"\[]*\Z")
_SENTENCE_END = re.compile(r"['\"\])]*(?:[\n.!?<。]|\Z)")


class PhraseEvidence:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = words

    def convinces(
        self, match: Match, places: list[tuple[int, int]], text: str, marks: Marks, moved: bool
    ) -> bool:
        """`moved`: one and the same edit took the phrase from here and added the passage."""
        free = []
        for mark, position in places:
            there = marks.item(position)
            if there == mark:
                return True  # next to the same word as before, so it was put back in its place
            if not there:
                free.append(mark - 1)
        if moved:
            return sum(_weight(self._words[word]) for word in free) >= _ENOUGH_IF_MOVED
        weights = [self._weights[word] for word in free]
        others = _OTHER_TOKEN * (match.length - len(places))
        if any(weights) and sum(weights) + others >= _ENOUGH_ANYWHERE:
            return True
        return all(weights) and sum(weights) >= _ENOUGH_IF_MOVED and _is_sentence(text, *match.span)

    @cached_property
    def _weights(self) -> list[int]:
        """Words weigh nothing in a phrase that the article repeats: that is boilerplate."""
        words = self._words
        phrases = list(zip(words, words[1:], words[2:], strict=False))
        counts = Counter(phrases)
        weights = list(map(_weight, words))
        for index, phrase in enumerate(phrases):
            if counts[phrase] > 1:
                weights[index : index + 3] = (0, 0, 0)
        return weights


def _weight(word: str) -> int:
    return min(len(word.encode()), _FULL_WORD)


def _is_sentence(text: str, start: int, end: int) -> bool:
    before = _SENTENCE_START.search(text, max(0, start - 10), start)
    return bool(before and _SENTENCE_END.match(text, end, end + 10))
