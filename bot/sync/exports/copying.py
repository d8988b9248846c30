"""Copies articles from an export into the store."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path

from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import MAX_REVISIONS
from bot.common.budget import Budget
from bot.common.progress import track
from bot.common.records import Page, Revision
from bot.dumps.reader import DumpPage, read_pages
from bot.store.store import Store
from bot.store.texts import text_hash

# Scoring can start on a batch only once it is saved.
_PAGES_PER_BATCH, _SECONDS_PER_BATCH = 400, 0.5


@dataclass(frozen=True, slots=True)
class CopiedArticle:
    """An article whose texts are stored, and whose list is not yet."""

    page: DumpPage
    revisions: list[Revision]
    earlier: list[Revision]  # from other files
    newest: Page | None  # with the newest text that can be read

    @property
    def lacks_parents(self) -> bool:
        known = (revision.revision_id for revision in (*self.earlier, *self.revisions))
        return bool(self.page.parent_ids - {0, *known})

    def save(self, store: Store, bots: Bots, complete: bool) -> None:
        page_id = self.page.page_id
        # A stub or a damaged copy must not replace a revision that another file gave whole.
        kept = (r for r in self.earlier if r.sha1 and r.revision_id in self.page.lost_ids)
        merged = [*self.earlier, *self.revisions, *kept]
        head = store.histories.save_revisions(page_id, merged, checked=0)
        if complete:
            store.histories.mark_complete(page_id, head, bots)


def copy_texts(store: Store, page: DumpPage, merge: bool) -> CopiedArticle:
    """Stores each distinct old text: which ones count is not known until the history ends."""
    histories, page_id = store.histories, page.page_id
    revisions: list[Revision] = []
    earlier = (histories.revisions.get(page_id) if merge else None) or []
    newest = store.pages.get(page_id) if merge else None
    newest_hash = text_hash(newest.text) if newest else ""
    stored = histories.stored_hashes(page_id) if merge else set()

    def new_texts() -> Iterator[tuple[str, str]]:
        nonlocal newest, newest_hash
        for revision, text in islice(page.revisions, MAX_REVISIONS + 1):
            revisions.append(revision)
            if text is None or revision.sha1 is None:
                continue
            age = (revision.timestamp, revision.revision_id)
            sha1, old_text = revision.sha1, text
            if newest is None or age > (newest.timestamp, newest.revision_id):
                sha1, old_text = newest_hash, newest.text if newest else ""
                newest = Page(page_id, page.title, revision.revision_id, revision.timestamp, text)
                newest_hash = revision.sha1
            if sha1 and sha1 != newest_hash and sha1 not in stored:
                stored.add(sha1)
                yield sha1, old_text

    (histories.add_texts if merge else histories.write_texts)(page_id, new_texts())
    return CopiedArticle(page, revisions, earlier, newest)


def in_batches(
    store: Store,
    path: Path,
    take: Callable[[DumpPage], bool],
    stop: Budget,
    last_id: float = math.inf,
) -> Iterator[list[int]]:
    """Offers each page to `take`, and yields the ids of those taken once they are saved.

    Reading ends at the first page whose id is past `last_id`.
    """
    with track(f"Reading {path.name}", path.stat().st_size, percent=True) as advance:
        pages = takewhile(lambda page: page.page_id <= last_id, read_pages(path, advance))
        page = next(pages, None)
        while page and not stop.stopped:
            taken: list[int] = []
            deadline = time.monotonic() + _SECONDS_PER_BATCH
            with store.batch():
                # A page that comes twice must find its first part saved.
                while page and len(taken) < _PAGES_PER_BATCH and page.page_id not in taken:
                    if take(page):
                        taken.append(page.page_id)
                    page = None if stop.stopped else next(pages, None)
                    if taken and time.monotonic() > deadline:
                        break
            yield taken
