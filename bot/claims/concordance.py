"""Which passages hold a key. A claim has few terms, so a word is stemmed and located on demand."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from bot.claims.terms import TOKEN, irregular_among, key_of


class Concordance:
    def __init__(self, passages: Sequence[str]) -> None:
        lines = list(map(str.lower, passages))
        self._text = "\n".join(lines)
        self._ends = [end + place for place, end in enumerate(accumulate(map(len, lines)), 1)]
        chunks = set(self._text.split())
        words = set(filter(str.isalpha, chunks))
        words.update(TOKEN.findall(" ".join(chunks - words)))
        self._words = sorted(words)
        self._places: dict[str, set[int]] = {}
        self.irregular: dict[str, list[str]] = defaultdict(list)  # words by key; has all numbers
        for word in irregular_among(words):
            self.irregular[key_of(word)].append(word)

    def holding(self, keys: Iterable[str]) -> set[int]:
        return set().union(*map(self._holding, keys))

    def beginning(self, root: str) -> list[str]:
        words = self._words
        return words[bisect_left(words, root) : bisect_left(words, root + "{")]

    def containing(self, pattern: re.Pattern[str]) -> set[int]:
        return {bisect_right(self._ends, match.start()) for match in pattern.finditer(self._text)}

    def places_of(self, word: str) -> Iterator[int]:
        text, start = self._text, -1
        while (start := self._text.find(word, start + 1)) >= 0:
            token = TOKEN.match(text, start)
            if token and token[0] == word and not _is_inside_a_token(text, start):
                place = bisect_right(self._ends, start)
                yield place
                start = self._ends[place] - 1

    def _holding(self, key: str) -> set[int]:
        if key not in self._places:
            root = key[: max(2, len(key) - 2)][:4]  # what a stem shares with all its spellings
            words = {word for word in self.beginning(root) if key_of(word) == key}
            words.update(self.irregular.get(key, ()))
            self._places[key] = {place for word in words for place in self.places_of(word)}
        return self._places[key]


def _is_inside_a_token(text: str, start: int) -> bool:
    before = text[max(0, start - 2) : start].rjust(2)
    in_a_number = before[1] in ",." and before[0].isdecimal() and text[start].isdecimal()
    return before[1].isalnum() or in_a_number
