"""Stores the texts that a revision list needs, and no others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import select
from bot.common.errors import Failure, Skipped
from bot.common.records import Revision
from bot.store.histories import HistoryHead
from bot.store.store import Store
from bot.sync.deletions import forget_hidden
from bot.sync.jobs import FetchJob
from bot.sync.texts import Delivery, TextQueue, Want
from bot.wiki.client import Client

# A batch is sent unfilled rather than keep more articles than this waiting.
_MAX_WAITING_ARTICLES = 50


@dataclass(slots=True)
class _Article:
    head: HistoryHead
    awaited: dict[int, str]  # hashes, by revision id
    current_hash: str | None  # if that text is needed too: it is copied, not fetched again
    has_gaps: bool = False


class HistoryCompleter:
    def __init__(
        self,
        client: Client,
        store: Store,
        bots: Bots,
        *,
        on_complete: Callable[[int], None],
        on_gaps: Callable[[int], None],
        on_failure: Callable[[int, Failure], None],
    ) -> None:
        self._store, self._histories, self._bots = store, store.histories, bots
        self._on_complete, self._on_gaps, self._on_failure = on_complete, on_gaps, on_failure
        self._queue = TextQueue(client, self._save, self._fail)
        self._articles: dict[int, _Article] = {}
        self._lost: set[int] = set()  # revisions that came without their text

    @property
    def is_ready(self) -> bool:
        return self._queue.has_full_batch or len(self._articles) > _MAX_WAITING_ARTICLES

    def next_job(self) -> FetchJob | None:
        return self._queue.next_job()

    def fill(self, page_id: int, listed: Sequence[Revision], checked: int) -> None:
        """Saves a list that ends at the stored current text, and asks for what it lacks."""
        if listed[-1].sha1 is None:
            texts = {r.revision_id for r in listed if r.sha1 is None}
            names = {r.revision_id for r in listed if r.editor is None}
            forget_hidden(self._store, page_id, texts, names)
            self._on_failure(page_id, Skipped("its text was hidden during the run"))
            return
        revisions = [replace(r, sha1=None) if r.revision_id in self._lost else r for r in listed]
        try:
            needed = {r.sha1: r for r in select(revisions, self._bots).needed if r.sha1}
        except Skipped as reason:
            self._histories.save_revisions(page_id, revisions, checked)  # or it is listed again
            self._on_failure(page_id, reason)
            return
        with self._store.batch():
            head = self._histories.save_revisions(page_id, revisions, checked)
            self._histories.prune_texts(page_id, needed.values())  # hidden text goes with its list
        stored = self._histories.stored_hashes(page_id)
        missing = {sha1: revision for sha1, revision in needed.items() if sha1 not in stored}
        current = missing.pop(revisions[-1].sha1 or "", None)
        awaited = {revision.revision_id: sha1 for sha1, revision in missing.items()}
        self._articles[page_id] = _Article(head, awaited, current.sha1 if current else None)
        self._queue.add(Want(page_id, r.revision_id, r.size) for r in missing.values())
        if not awaited:
            self._add_texts({page_id: []})

    def _save(self, delivery: Delivery) -> None:
        texts: dict[int, list[tuple[str, str]]] = {}
        for want, page in delivery:
            if article := self._articles.get(want.page_id):
                sha1 = article.awaited.pop(want.revision_id)
                own = texts.setdefault(want.page_id, [])
                if page:
                    own.append((sha1, page.text))
                else:
                    self._lost.add(want.revision_id)
                    article.has_gaps = True
        self._add_texts(texts)

    def _add_texts(self, texts: dict[int, list[tuple[str, str]]]) -> None:
        done = {
            page_id: self._articles.pop(page_id)
            for page_id in texts
            if not self._articles[page_id].awaited
        }
        with self._store.batch():
            for page_id, article in done.items():
                if article.current_hash and (page := self._store.pages.get(page_id)):
                    texts[page_id].append((article.current_hash, page.text))
                if not article.has_gaps:
                    self._histories.mark_complete(page_id, article.head, self._bots)
            for page_id, own in texts.items():
                if own:
                    self._histories.add_texts(page_id, own)
        for page_id, article in done.items():
            (self._on_gaps if article.has_gaps else self._on_complete)(page_id)

    def _fail(self, page_id: int, failure: Failure) -> None:
        self._articles.pop(page_id, None)
        self._on_failure(page_id, failure)
