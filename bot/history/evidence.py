"""Whether a phrase in older text is the missing passage itself, or only the same words."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from bot.history.missing import Match
from bot.history.tokens import Marks

# A word weighs its length in UTF-8 up to this, so that one Han character is half a word.
_FULL_WORD = 6
_ENOUGH_IF_MOVED = 2 * _FULL_WORD
_ENOUGH_ANYWHERE = 5 * _FULL_WORD
_SENTENCE_START = re.compile(r"(?:\A|[\n.!?>。])[\s*#:'\"\[]*\Z")
_SENTENCE_END = re.compile(r"['\"\])]*(?:[\n.!?<。]|\Z)")


class Evidence:
    def __init__(self, words: Sequence[str]) -> None:
        self._words = words

    def convinces(
        self, match: Match, starts: list[int], text: str, marks: Marks, step: int
    ) -> bool:
        passage, shift = match.passage, match.found_at - match.start
        spots = passage.spots_in(match.start, match.start + match.length)
        free = beside = 0
        for token, offset, mark in spots:
            there = marks[starts[token + shift] + offset]
            if not there:
                free += mark in passage.missing
            elif there == mark:
                beside += 1
        if not free:
            return False
        if beside:  # it stands next to the same words as before: undone in place
            return True
        if passage.step == step:
            moved = sum(_weight(self._words[spot.mark - 1]) for spot in spots)
            return moved >= _ENOUGH_IF_MOVED
        weight = sum(self._weights[spot.mark - 1] for spot in spots)
        if weight >= _ENOUGH_ANYWHERE:
            return True
        last = match.start + match.length - 1
        end = starts[last + shift] + len(passage.tokens[last])
        return weight >= _ENOUGH_IF_MOVED and _is_sentence(text, starts[match.found_at], end)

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
