"""The words that are scored: those written in the prose, but for stop words."""

import re
from collections.abc import Iterable, Set
from itertools import compress, groupby

import numpy as np
from numpy.typing import NDArray

from bot.analysis.text.blocks import Block
from bot.analysis.text.rendering import WRITTEN
from bot.analysis.text.words import LINK_ENDING, LINK_PREFIX, WORD

# These ranges have no marks, joiners or unspaced scripts, so a word is a run of letters and digits.
_NOT_SIMPLE = re.compile(r"[^\x00-\xac\xae-\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u20cf]")
_SPACE = ord(" ")
_LETTER_OR_SPACE = np.array([c if chr(c).isalnum() else _SPACE for c in range(0x20D0)], "<u2")


def scored_words(
    blocks: Iterable[Block], text: str, stop_words: Set[str]
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The words in reading order, and where each starts in the wikitext.

    The stretches of prose are joined and split at once, which is quicker than one at a time.
    """
    starts: list[int] = []
    stretches: list[str] = []
    for block in blocks:
        _add_written(block, text, starts, stretches)
    words: list[str] = []
    places, length = [np.empty(0, int)], 0
    for is_simple, group in groupby(stretches, _is_simple):
        joined = " ".join(group)
        found, at = _simple_words(joined) if is_simple else _any_words(joined)
        words += found
        places.append(at + length)
        length += len(joined) + 1
    scored = ~np.fromiter(map(stop_words.__contains__, map(str.lower, words)), bool, len(words))
    place = np.concatenate(places)[scored]
    edges = np.cumsum([0, *(len(stretch) + 1 for stretch in stretches)])
    within = edges.searchsorted(place, "right") - 1
    offsets = place - edges[within] + np.array(starts, int)[within]
    return tuple(compress(words, scored.tolist())), tuple(offsets.tolist())


def _is_simple(text: str) -> bool:
    return text.isascii() or not _NOT_SIMPLE.search(text)


def _simple_words(text: str) -> tuple[list[str], NDArray[np.int64]]:
    """What `_any_words` finds, several times as fast."""
    codes = _LETTER_OR_SPACE[np.frombuffer(f" {text}".encode("utf-16-le"), "<u2")]
    in_word = codes != _SPACE
    return codes.tobytes().decode("utf-16-le").split(), np.flatnonzero(in_word[1:] > in_word[:-1])


def _any_words(text: str) -> tuple[list[str], NDArray[np.int64]]:
    found = list(WORD.finditer(text))
    return [word[0] for word in found], np.array([word.start() for word in found], int)


def _add_written(block: Block, text: str, starts: list[int], stretches: list[str]) -> None:
    """Leaves out a link's ending and its prefix, as they are not words of their own."""
    for kind, start, end, written in block.pieces:
        if kind is WRITTEN:
            if text[start - 1] == "]" and written[0] != " ":
                ending = LINK_ENDING.match(text, max(start - 2, 0), end)
                start = ending.end() if ending else start
                written = text[start:end]
            if written[-1:] >= "א":
                prefix = LINK_PREFIX.search(text, max(end - 4, start), end + 2)
                written = text[start : prefix.start()] if prefix else written
            starts.append(start)
            stretches.append(written)
