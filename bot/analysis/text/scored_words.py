"""The words that are scored: those written in the prose, but for stop words."""

from collections.abc import Container, Iterable
from itertools import accumulate, compress, islice

from bot.analysis.text.blocks import Block
from bot.analysis.text.rendering import WRITTEN
from bot.analysis.text.words import LINK_ENDING, LINK_PREFIX, split_at_words


def scored_words(
    blocks: Iterable[Block], text: str, stop_words: Container[str]
) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The words in reading order, and where each starts in the wikitext."""
    words: list[str] = []
    starts: list[int] = []
    for block in blocks:
        parts = split_at_words(_written_only(block, text))
        found = parts[1::2]
        scored = [word not in stop_words for word in map(str.lower, found)]
        offsets = accumulate(map(len, parts), initial=block.pieces[0][1])
        words += compress(found, scored)
        starts += compress(islice(offsets, 1, None, 2), scored)
    return tuple(words), tuple(starts)


def _written_only(block: Block, text: str) -> str:
    """The block's wikitext with spaces for all but its prose.

    A link's ending and its prefix are blanked too, as they are not words of their own.
    """
    parts: list[str] = []
    position = block.pieces[0][1]
    for kind, start, end, written in block.pieces:
        if kind is WRITTEN:
            if text[start - 1] == "]" and (
                ending := LINK_ENDING.match(text, max(start - 2, 0), end)
            ):
                start = ending.end()
                written = text[start:end]
            if written[-1:] >= "א" and (
                prefix := LINK_PREFIX.search(text, max(end - 4, start), end + 2)
            ):
                written = text[start : prefix.start()]
            parts += " " * (start - position), written
            position = start + len(written)
    return "".join(parts)
