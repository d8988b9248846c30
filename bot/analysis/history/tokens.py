"""Raw wikitext as lower-case tokens, with the scored words that are marked on it.

Tokens only serve to compare two revisions, and every changed passage of a history is split into
them, so this pattern is coarser than the one for scored words, and faster.

>>> text = "The [[mine]]d ore, {{convert|3|t}}"
>>> Excerpt(text, 0, len(text)).tokens
['the', 'mined', 'ore', 'convert', '3', 't']
"""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from bot.analysis.text.words import LINK_ENDING, LINK_PREFIX

# One entry for each character of a text: where a scored word starts, its index plus one; else 0.
Marks = NDArray[np.unsignedinteger]
Spot = tuple[int, int, int]  # a token's index, a word's offset in that token, and the word's mark

# Spaces, punctuation and symbols. No scored word may start with one of these.
_SEPARATORS = (
    r"\x00-/:-@\[-`{-\xa9\xab\xb0\xb7\xbb\xbf\u055a-\u055f\u0589\u060c\u061b\u061f\u06d4\u0964"
    r"\u0965\u0f0b-\u0f14\u1361-\u1368\u2000-\u206f\u20a0-\u20bf\u2190-\u245f\u3000-\u3004"
    r"\u3008-\u3020\uff01-\uff0f\uff1a-\uff20"
)
# Thai, Lao, Burmese, Khmer, kana, Han and their like have no spaces: each character is a token.
_UNSPACED = (
    r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u1950-\u1b7f\u3040-\ua4cf\ua980-\ua9df\uf900-\ufaff"
    r"\uff66-\uff9f\U00020000-\U0003ffff"
)
_TOKEN = re.compile(f"([^{_SEPARATORS}{_UNSPACED}]+|[{_UNSPACED}])")


class Excerpt:
    """The tokens of one stretch of a text."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self._start, self._end = start, end
        # "[[mine]]d" is the token "mined". The brackets move, so later text keeps its place.
        joined = LINK_ENDING.sub(r"\1]]", text[start:end])
        # Every other letter keeps its length in lower case, and so the marks keep their places.
        self._parts = _TOKEN.split(joined.replace("İ", "i").lower())
        self.tokens: list[str] = self._parts[1::2]
        for prefix in () if joined.isascii() else LINK_PREFIX.finditer(joined):
            label = bisect_left(self.starts, start + prefix.end())
            if label < len(self.tokens):
                self.tokens[label] = prefix[1] + self.tokens[label]

    @cached_property
    def starts(self) -> list[int]:
        """Where each token begins in the whole text."""
        return list(accumulate(map(len, self._parts), initial=self._start))[1:-1:2]

    def spots(self, marks: Marks) -> list[Spot]:
        starts = self.starts
        return [
            (token := bisect_right(starts, position) - 1, position - starts[token], mark)
            for mark, position in marked(marks, self._start, self._end).items()
        ]


def marked(marks: Marks, start: int, end: int) -> dict[int, int]:
    """The position of each mark in a stretch of text, in reading order."""
    part = marks[start:end]
    (offsets,) = part.nonzero()
    return dict(zip(part[offsets].tolist(), (offsets + start).tolist(), strict=True))
