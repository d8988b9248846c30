"""Reads one article's old texts, which are stored in chunks, and cuts new ones into chunks."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from bot.common.errors import Skipped
from bot.common.records import Page, Revision

# Neighbouring revisions are nearly the same, so compressed together they take almost no room.
_CHUNK_CHARACTERS = 4 << 20
# Texts are in order but for the latest round of fetching, and one chunk may hold some of both.
_CHUNKS_HELD = 3

Chunk = dict[str, str]  # texts by hash


class StoredTexts:
    """A function from hash to text that holds few chunks at a time. `in` tells what it has."""

    def __init__(self, contents: Sequence[Sequence[str]], load: Callable[[int], Chunk]) -> None:
        self._chunk_of = {sha1: number for number, hashes in enumerate(contents) for sha1 in hashes}
        self._load = lru_cache(_CHUNKS_HELD)(load)
        self._current: dict[str | None, str] = {}

    def add_current(self, page: Page, revisions: Sequence[Revision]) -> None:
        """The current text is kept with the page, and joins the chunks only when superseded."""
        own = (r.sha1 for r in reversed(revisions) if r.revision_id == page.revision_id)
        self._current = {next(own, None): page.text}

    def __contains__(self, sha1: object) -> bool:
        return sha1 in self._chunk_of or sha1 in self._current

    def __call__(self, sha1: str) -> str:
        if sha1 in self._current:
            return self._current[sha1]
        try:
            return self._load(self._chunk_of[sha1])[sha1]
        except KeyError:
            raise Skipped("it was edited while its history was being read") from None


def text_hash(text: str) -> str:
    """The hash by which the wiki names this text."""
    return hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest()


def in_chunks(texts: Iterable[tuple[str, str]], chunk: Chunk) -> Iterator[Chunk]:
    """Fills up `chunk` with (hash, text) pairs, and then as many more as it takes."""
    size = sum(map(len, chunk.values()))
    for sha1, text in texts:
        if size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = {}, 0
        chunk[sha1] = text
        size += len(text)
    if chunk:
        yield chunk
