"""Brings histories into the store: each revision list first, then only the texts that count."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from bot.analysis.history.editors import Bots
from bot.common.batches import batched
from bot.common.errors import Failure
from bot.common.progress import track
from bot.store.histories import HistoryHead
from bot.store.store import Store
from bot.sync.completing import HistoryCompleter
from bot.sync.jobs import FetchJob, run_jobs
from bot.sync.listings import CHECK_SECONDS, Listings, catch_up_together
from bot.wiki.client import Client
from bot.wiki.errors import WikiError


def sync_histories(
    client: Client,
    store: Store,
    page_ids: Sequence[int],
    bots: Bots,
    now: int,
    on_complete: Callable[[int], None] = lambda page_id: None,
    on_outdated: Callable[[int], None] = lambda page_id: None,
) -> dict[int, str]:
    """Reads histories up to the stored current texts, in the order given, until the budget ends.

    `on_complete` is called on this thread as a history is found or made whole, and `on_outdated`
    if a list goes on past the stored text. Returns why any article failed. If the wiki stops
    answering, what was fetched is kept and WikiError is raised.
    """
    with track("Histories", len(page_ids)) as advance:

        def announce(page_id: int) -> None:
            advance(1)
            on_complete(page_id)

        return _Crawl(client, store, bots, now, announce, on_outdated).run(page_ids)


class _Crawl:
    def __init__(
        self,
        client: Client,
        store: Store,
        bots: Bots,
        now: int,
        announce: Callable[[int], None],
        on_outdated: Callable[[int], None],
    ) -> None:
        self.client, self.store, self.histories = client, store, store.histories
        self.bots, self.now, self.announce = bots, now, announce
        self.filler = HistoryCompleter(
            client,
            store,
            bots,
            on_complete=self._note_filled,
            on_gaps=self._read_whole,
            on_failure=self._fail,
        )
        self.listings = Listings(client, now, self.filler.fill, self._fail, on_outdated)
        self.current: dict[int, int] = {}
        self.failed: dict[int, str] = {}
        self.to_check: list[tuple[int, int]] = []

    def run(self, page_ids: Sequence[int]) -> dict[int, str]:
        self.current = self.store.pages.revision_ids(page_ids)
        with_text = [page_id for page_id in page_ids if page_id in self.current]
        try:
            for starts in (self._start_each(with_text), self._start_checks()):
                run_jobs(self.client, partial(self._next_job, starts))
        finally:
            self.listings.save_unfinished(self.histories)
        return self.failed

    def _next_job(self, starts: Iterator[int]) -> FetchJob | None:
        """Finishes what is begun before beginning more, so that importance decides the order."""
        while not self.client.budget.spent:
            if self.filler.is_ready and (job := self.filler.next_job()):
                return job
            if job := self.listings.next_job():
                return job
            if next(starts, None) is None:
                # Lists that are still on their way would fill the last batch.
                return None if self.listings.are_under_way else self.filler.next_job()
        return None

    def _start_each(self, page_ids: Sequence[int]) -> Iterator[int]:
        """Begins one article at each step."""
        for group in batched(page_ids, self.client.batch_size):
            heads = self._caught_up_heads(group)
            for page_id in group:
                head, current = heads.get(page_id), self.current[page_id]
                if head and head.revision_id == current and head.is_complete(self.bots):
                    self._note_whole(page_id, head)
                elif not head or not _can_extend(head):
                    self._read_whole(page_id)
                else:
                    known = self.histories.revisions.get(page_id) or []
                    self.listings.read_after(page_id, current, known, head.checked)
                yield page_id

    def _start_checks(self) -> Iterator[int]:
        """Whole histories that are due to be listed again, the stalest first."""
        for _, page_id in sorted(self.to_check):
            self.listings.read_whole(page_id, self.current[page_id], is_recheck=True)
            yield page_id

    def _caught_up_heads(self, page_ids: Sequence[int]) -> dict[int, HistoryHead]:
        heads = self.histories.heads.get_many(page_ids)
        behind = {
            page_id: (head, self.current[page_id])
            for page_id, head in heads.items()
            if head.revision_id != self.current[page_id] and head.complete_for and _can_extend(head)
        }
        # Whatever this shortcut leaves undone is then listed page by page.
        with self.store.batch(), suppress(WikiError):
            catch_up_together(self.client, self.histories, behind)
        return heads | self.histories.heads.get_many(behind)

    def _note_filled(self, page_id: int) -> None:
        head = self.histories.heads.get(page_id)
        if head:  # another shard may have found it deleted
            self._note_whole(page_id, head)

    def _note_whole(self, page_id: int, head: HistoryHead) -> None:
        if head.checked <= self.now - CHECK_SECONDS:
            self.to_check.append((head.checked, page_id))
        else:
            self.announce(page_id)

    def _read_whole(self, page_id: int) -> None:
        self.listings.read_whole(page_id, self.current[page_id])

    def _fail(self, page_id: int, failure: Failure) -> None:
        self.failed[page_id] = str(failure)


def _can_extend(head: HistoryHead) -> bool:
    """Whether newer edits may be added to a stored list: not if it is an export's, or changed."""
    return head.checked > 0
