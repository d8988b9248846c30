"""An article with the text of every revision, for the benchmarks of attribution."""

import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bot.analysis.history.attribution import attribute
from bot.analysis.history.editors import Bots
from bot.analysis.history.model import NOBODY
from bot.analysis.history.selection import select
from bot.analysis.text.model import Document
from bot.common.records import Editor, Revision
from bot.dumps.reader import is_redirect, read_pages

BOTS = Bots()


@dataclass(frozen=True)
class WholeHistory:
    title: str
    revisions: list[Revision]  # oldest first
    read: Callable[[str], str]

    def texts(self) -> Iterator[tuple[Revision, str]]:
        return ((r, self.read(r.sha1)) for r in self.revisions if r.sha1)

    @property
    def current_text(self) -> str:
        return self.read(next(r.sha1 for r in reversed(self.revisions) if r.sha1))


def read_histories(dump: Path) -> Iterator[WholeHistory]:
    """Each article of a dump. Its texts wait on disk until the next article is asked for."""
    with tempfile.TemporaryFile() as spool:
        places: dict[str, tuple[int, int]] = {}

        def read(sha1: str) -> str:
            start, size = places[sha1]
            spool.seek(start)
            return spool.read(size).decode()

        for page in read_pages(dump):
            if page.namespace or page.redirect:
                continue
            places.clear()
            spool.seek(0)
            revisions = []
            for revision, text in page.revisions:
                revisions.append(revision)
                if text is not None and revision.sha1 and revision.sha1 not in places:
                    places[revision.sha1] = (spool.tell(), spool.write(text.encode()))
            revisions.sort(key=lambda r: (r.timestamp, r.revision_id))
            history = WholeHistory(page.title, revisions, read)
            if places and not is_redirect(history.current_text):
                yield history


def credit(editor: Editor | None) -> str | None:
    """Who should be credited with this editor's words."""
    return None if editor is None or editor.name in BOTS else editor.key


def run_ours(history: WholeHistory, document: Document) -> tuple[list[str | None], float]:
    """Each word's author, and the CPU seconds of selection and attribution without reading."""
    reading = 0.0

    def read(sha1: str) -> str:
        nonlocal reading
        started = time.process_time()
        text = history.read(sha1)
        reading += time.process_time() - started
        return text

    started = time.process_time()
    found = attribute(select(history.revisions, BOTS), read, document)
    seconds = time.process_time() - started - reading
    return [None if a == NOBODY else found.editors[a].key for a in found.authors], seconds
