"""Which passages hold a key. A claim has few keys, so each is searched for only when asked.

>>> Concordance(["Two harbours.", "A lighthouse.", "The harbor’s light."]).holding(["harbor"])
{0, 2}
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from bot.analysis.citations.tokens import without_dots
from bot.analysis.citations.vocabulary import key_of

_OTHER_PUNCTUATION = re.compile(r"[^\w\x00-\x7f]")
_PUNCTUATION = bytes(code for code in range(128) if not re.match(r"[\w\n]", chr(code)))
_TO_SPACES = bytes.maketrans(_PUNCTUATION, b" " * len(_PUNCTUATION))


class Concordance:
    def __init__(self, passages: Sequence[str]) -> None:
        text = _OTHER_PUNCTUATION.sub(" ", without_dots(" \n ".join(passages)))
        self._text = f" {text} ".encode().translate(_TO_SPACES).decode()
        self._ends = list(accumulate(len(line) + 1 for line in self._text.split("\n")))
        self.words: dict[str, list[str]] = defaultdict(list)  # as they are written, by their key
        for word in set(self._text.split()):
            self.words[key_of(word)].append(word)
        self.words.pop("", None)
        self._places: dict[str, set[int]] = {}

    def holding(self, keys: Iterable[str]) -> set[int]:
        found: set[int] = set()
        for key in self.words.keys() & keys:
            if key not in self._places:
                self._places[key] = {at for word in self.words[key] for at in self._find(word)}
            found |= self._places[key]
        return found

    def _find(self, word: str) -> Iterator[int]:
        start = 0
        while (start := self._text.find(f" {word} ", start)) >= 0:
            yield (place := bisect_right(self._ends, start))
            start = self._ends[place]
