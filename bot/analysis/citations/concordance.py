"""Which passages hold a key. A claim has few terms, so only words that begin like one are read."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate

from bot.analysis.citations.terms import TOKEN, beginnings, key_of
from bot.analysis.language.spelling import without_accents

_WHOLE_TOKEN = re.compile(rf"(?<!\w)(?!(?<=\d[,.])\d){TOKEN.pattern}")
_SPACES_FOR_THE_REST = bytes(code if bytes([code]).isalnum() else 32 for code in range(256))


class Concordance:
    def __init__(self, passages: Sequence[str]) -> None:
        lines = list(map(without_accents, map(str.lower, passages)))
        self._text = "\n".join(lines)
        self._outline = _outline(self._text)
        self._ends = [end + place for place, end in enumerate(accumulate(map(len, lines)), 1)]
        self._read: dict[bytes, dict[str, set[int]]] = {}

    def holding(self, keys: Iterable[str]) -> set[int]:
        places: set[int] = set()
        for key in keys:
            for letters in beginnings(key):
                places.update(self.beginning(letters).get(key, ()))
        return places

    def beginning(self, letters: str) -> dict[str, set[int]]:
        """The places of the words that begin so, by their keys."""
        wanted = _outline(letters)
        if wanted not in self._read:
            places = self._read[wanted] = defaultdict(set)
            start = -1
            while (start := self._outline.find(wanted, start + 1)) >= 0:
                if token := _WHOLE_TOKEN.match(self._text, start):
                    places[key_of(token[0])].add(bisect_right(self._ends, start))
        return self._read[wanted]

    def containing(self, pattern: re.Pattern[str]) -> set[int]:
        return {bisect_right(self._ends, match.start()) for match in pattern.finditer(self._text)}


def _outline(text: str) -> bytes:
    """A space, then one byte for each character, so that a word's start is quick to find."""
    return b" " + text.encode("ascii", "replace").translate(_SPACES_FOR_THE_REST)
