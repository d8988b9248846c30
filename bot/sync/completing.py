"""Stores the texts that a revision list needs: all of them if they are few, and else a sketch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import select
from bot.analysis.history.sketch import FIRST_TEXTS, first_texts
from bot.common.errors import Failure, Skipped
from bot.common.records import Revision
from bot.store.histories import HistoryHead, Sketch
from bot.store.store import Store
from bot.sync.deletions import forget_hidden
from bot.sync.jobs import FetchJob
from bot.sync.texts import Delivery, TextQueue, Want
from bot.wiki.client import Client

# A batch is sent unfilled rather than keep more articles than this waiting.
_MAX_WAITING_ARTICLES = 50
# A history that lacks no more than this share of its texts is finished at once.
_NEARLY_WHOLE = 0.1


@dataclass(slots=True)
class _Article:
    head: HistoryHead  # to be saved when the awaited texts are in
    awaited: dict[int, str]  # hashes, by revision id
    has_gaps: bool = False


class HistoryCompleter:
    """Fetches texts of many articles together, and marks each history as rough or exact."""

    def __init__(
        self,
        client: Client,
        store: Store,
        bots: Bots,
        *,
        on_ready: Callable[[int, HistoryHead], None],
        on_gaps: Callable[[int], None],
        on_failure: Callable[[int, Failure], None],
    ) -> None:
        self._store, self._histories, self._bots = store, store.histories, bots
        self._on_ready, self._on_gaps, self._on_failure = on_ready, on_gaps, on_failure
        self._queue = TextQueue(client, self._save, self._fail)
        self._articles: dict[int, _Article] = {}
        self._lost: set[int] = set()  # revisions that came without their text

    @property
    def is_ready(self) -> bool:
        return self._queue.has_full_batch or len(self._articles) > _MAX_WAITING_ARTICLES

    def next_job(self) -> FetchJob | None:
        return self._queue.next_job()

    def fill(self, page_id: int, listed: Sequence[Revision], checked: int) -> None:
        """Saves a list that ends at the stored current text, and asks for enough to score it."""
        if listed[-1].sha1 is None:
            texts = {r.revision_id for r in listed if r.sha1 is None}
            names = {r.revision_id for r in listed if r.editor is None}
            forget_hidden(self._store, page_id, texts, names)
            self._on_failure(page_id, Skipped("its text was hidden during the run"))
            return
        revisions = [replace(r, sha1=None) if r.revision_id in self._lost else r for r in listed]
        try:
            selection = select(revisions, self._bots)
        except Skipped as reason:
            self._histories.save_revisions(page_id, revisions, checked)  # or it is listed again
            self._on_failure(page_id, reason)
            return
        needed = selection.needed
        with self._store.batch():
            head = self._histories.save_revisions(page_id, revisions, checked)
            self._histories.prune_texts(page_id, needed)  # hidden text goes with its list
        stored = self._histories.stored_hashes(page_id) | {listed[-1].sha1}
        wanted = missing = [revision for revision in needed if revision.sha1 not in stored]
        # A page that is now blank has no counted text to start a sketch from.
        if len(missing) > max(FIRST_TEXTS, _NEARLY_WHOLE * len(needed)) and listed[-1].size:
            wanted = first_texts(selection, stored)
        lacking = len(missing) - len(wanted)
        # Until it is traced: about one word is wrong for each so many bytes as there are texts.
        worth = listed[-1].size / max(1, len(needed) - lacking) ** 2
        sketch = Sketch(head.version(self._bots), worth, lacking)
        self.fetch(page_id, replace(head, sketch=sketch), wanted)

    def fetch(self, page_id: int, head: HistoryHead, wanted: Sequence[Revision]) -> None:
        """Asks for these texts, after which the history is as the sketch in `head` describes."""
        awaited = {revision.revision_id: revision.sha1 or "" for revision in wanted}
        self._articles[page_id] = _Article(head, awaited)
        self._queue.add(Want(page_id, r.revision_id, r.size) for r in wanted)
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
            for page_id, own in texts.items():
                if own:
                    self._histories.add_texts(page_id, own)
            for page_id, article in done.items():
                head = article.head
                if head.sketch and not head.sketch.lacking:
                    article.head = replace(head, complete_for=head.sketch.version, sketch=None)
                if not article.has_gaps:
                    self._histories.heads.put(page_id, article.head)
        for page_id, article in done.items():
            if article.has_gaps:
                self._on_gaps(page_id)
            else:
                self._on_ready(page_id, article.head)

    def _fail(self, page_id: int, failure: Failure) -> None:
        self._articles.pop(page_id, None)
        self._on_failure(page_id, failure)
