"""Each article's revision list, and the texts of the revisions that count."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import select
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.records import Page, Revision
from bot.store.database import Database
from bot.store.shelf import Shelf, batch
from bot.store.texts import Chunk, StoredTexts, in_chunks, text_hash


@dataclass(frozen=True, slots=True)
class Sketch:
    """The state of a history that has enough texts for rough scores, and not yet all."""

    version: str  # as HistoryHead gives it
    worth: float  # the words that one more text is expected to put right
    lacking: int  # texts


@dataclass(frozen=True, slots=True)
class HistoryHead:
    """Enough to tell whether a history is up to date, without loading it."""

    revision_id: int  # the newest
    digest: str  # of the revision list
    editors: str  # their names, one to a line
    checked: int  # when the whole list was last read from the wiki; 0 if it came from a dump
    complete_for: str = ""  # the `version` for which every needed text is stored
    sketch: Sketch | None = None

    def version(self, bots: Bots) -> str:
        """A hash of everything that decides which of the article's revisions count."""
        own_bots = [name for name in self.editors.split("\n") if name and name in bots]
        return fingerprint(self.digest, own_bots, code_fingerprint(select.__module__))

    def is_complete(self, bots: Bots) -> bool:
        return self.complete_for == self.version(bots)

    def is_usable(self, bots: Bots) -> bool:
        """Whether the history can be scored, exactly or roughly."""
        return (self.sketch.version if self.sketch else self.complete_for) == self.version(bots)

    @property
    def was_usable(self) -> bool:
        """Whether it could be scored with the code and the bots of the run that saved it."""
        return bool(self.sketch or self.complete_for)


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
        self.chunks = Shelf(database, wiki, "texts", Chunk)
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
            for chunk in in_chunks(texts, dict(open_chunk)):
                self.chunks.put(chunk_key(page_id, len(contents)), chunk)
                contents.append(list(chunk))
            self.contents.put(page_id, contents, fingerprint(contents))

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
                    self.contents.put(page_id, contents, fingerprint(contents))

    def keep_superseded(self, page: Page) -> None:
        """Takes in a text that is about to be replaced as the current one."""
        sha1 = text_hash(page.text)
        if sha1 not in self.stored_hashes(page.page_id):
            self.add_texts(page.page_id, [(sha1, page.text)])

    def put_in_order(self, page_id: int, needed: Iterable[Revision]) -> None:
        """Packs the texts anew in this order, so that tracing them loads each chunk once."""
        contents = self.contents.get(page_id) or []
        stored = [sha1 for chunk in contents for sha1 in chunk]
        places = {revision.sha1: place for place, revision in enumerate(needed)}
        ordered = sorted(stored, key=lambda sha1: places.get(sha1, len(places)))
        if ordered != stored:
            read = self.text_readers([page_id])[page_id]
            # Under new numbers: a large batch is saved in steps, and may be cut short.
            with batch(self._database):
                self.write_texts(page_id, ((h, read(h)) for h in ordered), [[] for _ in contents])
            self.chunks.delete(chunk_key(page_id, number) for number in range(len(contents)))

    def text_readers(self, page_ids: Iterable[int]) -> dict[int, StoredTexts]:
        """For each article, a function from hash to text."""
        wanted = list(page_ids)
        contents = self.contents.get_many(wanted)
        first_chunks = self.chunks.get_encoded(chunk_key(i, 0) for i in contents if contents[i])

        def load(page_id: int, number: int) -> Chunk:
            blob = first_chunks.get(key := chunk_key(page_id, number))
            return self.chunks.decode(blob) if blob else self.chunks.get(key) or {}

        return {i: StoredTexts(contents.get(i, []), partial(load, i)) for i in wanted}

    def versions(self, revision_ids: Mapping[int, int], bots: Bots) -> dict[int, str]:
        """A hash of what is stored of each history that can be scored up to the given revision."""
        exact, rough = {}, {}
        for page_id, head in self.heads.stream(revision_ids):
            if head.revision_id >= revision_ids[page_id] and head.is_usable(bots):
                if head.sketch:
                    rough[page_id] = head.sketch.version
                else:
                    exact[page_id] = head.complete_for
        texts = self.contents.stamps(rough)
        return exact | {i: fingerprint(rough[i], stamp.label) for i, stamp in texts.items()}

    def delete(self, page_ids: Sequence[int]) -> None:
        with batch(self._database):
            for page_id, contents in self.contents.get_many(page_ids).items():
                self.chunks.delete(chunk_key(page_id, number) for number in range(len(contents)))
            for shelf in (self.heads, self.revisions, self.contents, self.recent):
                shelf.delete(page_ids)


def chunk_key(page_id: int, number: int) -> str:
    return f"{page_id}/{number}"
