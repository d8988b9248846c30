"""Raw wikitext as lower-case tokens, with the scored words that are marked on it.

Tokens only serve to compare two revisions, and every changed passage of a history is split into
them, so this pattern is coarser than the one for scored words and several times faster.
"""

import re
from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# One entry for each character of a text: where a scored word starts, its index plus one; else 0.
Marks = NDArray[np.int32]

_SEPARATORS = (
    r"\x00-/:-@\[-`{-\xbf\u055a-\u055f\u0589\u060c\u061b\u061f\u06d4\u0964\u0965"
    r"\u1361-\u1368\u2000-\u2bff\u3000-\u3004\u3008-\u3020\uff01-\uff0f\uff1a-\uff20"
)
# Thai, Lao, Tibetan, Burmese, Khmer, kana and Han have no spaces: each character is a token.
_UNSPACED = (
    r"\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
)
_TOKEN = re.compile(f"([^{_SEPARATORS}{_UNSPACED}]+|[{_UNSPACED}])")


class Spot(NamedTuple):
    token: int
    offset: int  # of the word within the token
    mark: int


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(_lower(text))


def located_tokens(text: str, start: int, end: int) -> tuple[list[str], list[int]]:
    """The tokens of `text[start:end]`, and where in `text` each begins."""
    parts = _TOKEN.split(_lower(text[start:end]))
    return parts[1::2], list(accumulate(map(len, parts), initial=start))[1:-1:2]


def spots_of(marks: Marks, starts: list[int], end: int) -> list[Spot]:
    """The marks on the tokens that begin at `starts`, up to the position `end`."""
    if not starts:
        return []
    positions = marks[starts[0] : end].nonzero()[0] + starts[0]
    spots = []
    for position, mark in zip(positions.tolist(), marks[positions].tolist(), strict=True):
        token = bisect_right(starts, position) - 1
        spots.append(Spot(token, position - starts[token], mark))
    return spots


def _lower(text: str) -> str:
    # Every other letter keeps its length in lower case, and with it the positions of the marks.
    return text.replace("İ", "i").lower()
