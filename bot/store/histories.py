"""Each article's revision list, and the texts of the revisions that count."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.analysis.history.editors import Bots
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.records import Revision
from bot.store.database import Database
from bot.store.shelf import Shelf, batch

# Neighbouring revisions are nearly the same, so compressed together they take almost no room.
_CHUNK_CHARACTERS = 4 << 20


@dataclass(frozen=True, slots=True)
class HistoryHead:
    """Enough to tell whether a history is up to date, without loading it."""

    revision_id: int  # the newest
    digest: str  # of the revision list
    editors: str  # their names, one to a line
    checked: int  # when the whole list was last read from the wiki; 0 if it came from a dump
    complete_for: str = ""  # the `version` for which every needed text is stored

    def version(self, bots: Bots) -> str:
        """A hash of everything that decides which of the article's revisions count."""
        own_bots = [name for name in self.editors.split("\n") if name and name in bots]
        return fingerprint(self.digest, own_bots, code_fingerprint("bot.analysis.history"))

    def is_complete(self, bots: Bots) -> bool:
        return self.complete_for == self.version(bots)


def head_of(revisions: Sequence[Revision], checked: int) -> HistoryHead:
    names = sorted({revision.editor.name for revision in revisions if revision.editor})
    return HistoryHead(revisions[-1].revision_id, fingerprint(revisions), "\n".join(names), checked)


def in_order(revisions: Iterable[Revision]) -> list[Revision]:
    """The revisions, oldest first. Of two with the same id, the later given is kept."""
    by_id = {revision.revision_id: revision for revision in revisions}
    return sorted(by_id.values(), key=lambda revision: (revision.timestamp, revision.revision_id))


class Histories:
    def __init__(self, database: Database, wiki: str) -> None:
        self._database = database
        self.heads = Shelf(database, wiki, "history heads", HistoryHead)
        self.revisions = Shelf(database, wiki, "revisions", list[Revision])
        self.contents = Shelf(database, wiki, "text lists", list[list[str]])  # each chunk's hashes
        self.chunks = Shelf(database, wiki, "texts", dict[str, str])
        # From the week-old revision to the newest. Their texts tell what has settled.
        self.recent = Shelf(database, wiki, "recent revisions", list[Revision])

    def save_revisions(
        self, page_id: int, revisions: Iterable[Revision], checked: int
    ) -> HistoryHead:
        """Replaces the whole list, and so marks the history as incomplete."""
        ordered = in_order(revisions)
        head = head_of(ordered, checked)
        with batch(self._database):
            self.revisions.put(page_id, ordered)
            self.heads.put(page_id, head)
        return head

    def mark_complete(self, page_id: int, head: HistoryHead, bots: Bots) -> None:
        self.heads.put(page_id, replace(head, complete_for=head.version(bots)))

    def stored_hashes(self, page_id: int) -> set[str]:
        return {sha1 for chunk in self.contents.get(page_id) or [] for sha1 in chunk}

    def add_texts(self, page_id: int, texts: Iterable[tuple[str, str]]) -> None:
        """Takes (sha1, text) pairs, best oldest first. At most once a page in one batch."""
        contents = self.contents.get(page_id) or []
        # Filling up the last chunk saves storing the whole article again at each update.
        last = self.chunks.get(chunk_key(page_id, len(contents) - 1)) if contents else None
        self.write_texts(page_id, texts, contents[:-1], last or {})

    def write_texts(
        self,
        page_id: int,
        texts: Iterable[tuple[str, str]],
        full_chunks: Sequence[list[str]] = (),
        open_chunk: Mapping[str, str] = {},
    ) -> None:
        contents = list(full_chunks)
        with batch(self._database):
            for chunk in _chunked(texts, dict(open_chunk)):
                self.chunks.put(chunk_key(page_id, len(contents)), chunk)
                contents.append(list(chunk))
            self.contents.put(page_id, contents)

    def prune_texts(self, page_id: int, needed: Iterable[Revision]) -> None:
        """Deletes the article's texts that neither count nor belong to its recent revisions."""
        kept = (*needed, *(self.recent.get(page_id) or ()))
        self.keep_texts(page_id, {revision.sha1 or "" for revision in kept})

    def keep_texts(self, page_id: int, wanted: Container[str]) -> None:
        """Deletes every other text of the article."""
        contents = self.contents.get(page_id) or []
        with batch(self._database):
            for number, hashes in enumerate(contents):
                kept = [sha1 for sha1 in hashes if sha1 in wanted]
                if kept != hashes:
                    chunk = self.chunks.get(chunk_key(page_id, number)) or {}
                    self.chunks.put(
                        chunk_key(page_id, number), {sha1: chunk[sha1] for sha1 in kept}
                    )
                    contents[number] = kept
                    self.contents.put(page_id, contents)

    def text_readers(self, page_ids: Iterable[int]) -> dict[int, Callable[[str], str]]:
        """For each article, a function from hash to text that holds few chunks at a time."""
        contents = self.contents.get_many(page_ids)
        first_chunks = self.chunks.get_encoded(chunk_key(page_id, 0) for page_id in contents)

        def reader(page_id: int) -> Callable[[str], str]:
            chunk_of = {sha1: n for n, hashes in enumerate(contents[page_id]) for sha1 in hashes}

            @lru_cache(maxsize=2)
            def load(key: str) -> dict[str, str]:
                blob = first_chunks.get(key)
                return self.chunks.decode(blob) if blob else self.chunks.get(key) or {}

            return lambda sha1: load(chunk_key(page_id, chunk_of[sha1]))[sha1]

        return {page_id: reader(page_id) for page_id in contents}

    def delete(self, page_ids: Sequence[int]) -> None:
        with batch(self._database):
            for page_id, contents in self.contents.get_many(page_ids).items():
                self.chunks.delete(chunk_key(page_id, number) for number in range(len(contents)))
            for shelf in (self.heads, self.revisions, self.contents, self.recent):
                shelf.delete(page_ids)


def chunk_key(page_id: int, number: int) -> str:
    return f"{page_id}/{number}"


def _chunked(texts: Iterable[tuple[str, str]], chunk: dict[str, str]) -> Iterator[dict[str, str]]:
    size = sum(map(len, chunk.values()))
    for sha1, text in texts:
        if size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = {}, 0
        chunk[sha1] = text
        size += len(text)
    if chunk:
        yield chunk
