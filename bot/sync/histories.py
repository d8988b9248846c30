"""Brings histories into the store: a rough one for every article, before any gets an exact one."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from bot.analysis.history.editors import Bots
from bot.common.batches import batched
from bot.common.durations import is_within
from bot.common.errors import Failure
from bot.common.progress import track
from bot.common.records import WikiInfo
from bot.store.histories import HistoryHead
from bot.store.store import Store
from bot.sync.completing import HistoryCompleter
from bot.sync.jobs import FetchJob, run_jobs
from bot.sync.listings import CHECK_SECONDS, Listings, catch_up_together
from bot.sync.refining import Refiner
from bot.wiki.client import Client
from bot.wiki.errors import WikiError


def sync_histories(
    client: Client,
    store: Store,
    page_ids: Sequence[int],
    bots: Bots,
    now: int,
    on_ready: Callable[[int], None] = lambda page_id: None,
    on_outdated: Callable[[int], None] = lambda page_id: None,
) -> dict[int, str]:
    """Reads enough of each history to score it, in the order given, until the budget ends.

    `on_ready` is called on this thread as a history is found or made fit to score, and
    `on_outdated` if a list goes on past the stored text. Returns why any article failed. If the
    wiki stops answering, what was fetched is kept and WikiError is raised.
    """
    to_check: list[tuple[int, int]] = []
    with track("Histories", len(page_ids)) as advance:

        def note_ready(page_id: int, head: HistoryHead) -> None:
            if not is_within(head.checked, CHECK_SECONDS, now):
                to_check.append((head.checked, page_id))
            else:
                advance(1)
                on_ready(page_id)

        crawl = _Crawl(client, store, page_ids, bots, now, note_ready, on_outdated)
        for starts in (crawl.start_each(), crawl.start_checks(to_check)):
            crawl.run(partial(next, starts, False))
        if client.budget.spent and not client.budget.stopped:
            crawl.confirm_stored()
    return crawl.failed


def refine_histories(
    client: Client,
    store: Store,
    weights: Mapping[int, float],
    wiki: WikiInfo,
    bots: Bots,
    now: int,
    on_exact: Callable[[int], None] = lambda page_id: None,
) -> dict[int, str]:
    """Fetches the rest of the rough histories among these articles, weighted by page id."""
    histories = store.histories
    current = store.pages.revision_ids(weights)
    rough = {
        page_id: head.sketch
        for page_id, head in histories.heads.stream(current)
        if head.sketch and head.revision_id == current[page_id] and head.is_usable(bots)
    }
    with track("Exact histories", len(rough)) as advance:

        def note_ready(page_id: int, head: HistoryHead) -> None:
            if head.sketch:
                refiner.add(page_id, head.sketch)
            else:
                refiner.tidy(page_id)
                advance(1)
                on_exact(page_id)

        crawl = _Crawl(client, store, list(rough), bots, now, note_ready, lambda page_id: None)
        refiner = Refiner(store, wiki, bots, weights, crawl.completer)
        for page_id, sketch in rough.items():
            refiner.add(page_id, sketch)
        crawl.run(refiner.start_round)
    return crawl.failed


class _Crawl:
    """Joins the reading of lists and of texts, for the articles whose current text is stored."""

    def __init__(
        self,
        client: Client,
        store: Store,
        page_ids: Sequence[int],
        bots: Bots,
        now: int,
        on_ready: Callable[[int, HistoryHead], None],
        on_outdated: Callable[[int], None],
    ) -> None:
        self.client, self.store, self.histories = client, store, store.histories
        self.bots, self.on_ready = bots, on_ready
        self.completer = HistoryCompleter(
            client, store, bots, on_ready=on_ready, on_gaps=self._read_whole, on_failure=self._fail
        )
        self.listings = Listings(client, now, self.completer.fill, self._fail, on_outdated)
        self.current = store.pages.revision_ids(page_ids)
        self.unstarted = deque(page_id for page_id in page_ids if page_id in self.current)
        self.failed: dict[int, str] = {}

    def run(self, start_more: Callable[[], bool]) -> None:
        """`start_more` begins one more piece of work, or says that none is waiting."""
        try:
            run_jobs(self.client, partial(self._next_job, start_more))
        finally:
            self.listings.save_unfinished(self.histories)

    def _next_job(self, start_more: Callable[[], bool]) -> FetchJob | None:
        """Finishes what is begun before beginning more, so that importance decides the order."""
        while not self.client.budget.spent:
            if self.completer.is_ready and (job := self.completer.next_job()):
                return job
            if job := self.listings.next_job():
                return job
            if not start_more():
                # Lists that are still on their way would fill the last batch.
                return None if self.listings.are_under_way else self.completer.next_job()
        return None

    def start_each(self) -> Iterator[bool]:
        """Begins one article at each step."""
        for group in batched(list(self.unstarted), self.client.batch_size):
            heads = self._caught_up_heads(group)
            for page_id in group:
                self.unstarted.popleft()
                head = heads.get(page_id)
                if head and self._is_ready(page_id, head):
                    self.on_ready(page_id, head)
                elif head and (_can_extend(head) or self._was_ready(page_id, head)):
                    self._read_after(page_id, head)
                else:
                    self._read_whole(page_id)
                yield True

    def start_checks(self, to_check: Sequence[tuple[int, int]]) -> Iterator[bool]:
        """Begins to list again the histories that are due for it, the stalest first."""
        for _, page_id in sorted(to_check):
            self.listings.read_whole(page_id, self.current[page_id], is_recheck=True)
            yield True

    def confirm_stored(self) -> None:
        """After an upgrade or a new bot, finds without a request that stored texts still do."""
        for page_id, head in self.histories.heads.stream(self.unstarted):
            if self._was_ready(page_id, head) and not self._is_ready(page_id, head):
                self._read_after(page_id, head)

    def _was_ready(self, page_id: int, head: HistoryHead) -> bool:
        return head.revision_id == self.current[page_id] and head.was_usable

    def _is_ready(self, page_id: int, head: HistoryHead) -> bool:
        return head.revision_id == self.current[page_id] and head.is_usable(self.bots)

    def _caught_up_heads(self, page_ids: Sequence[int]) -> dict[int, HistoryHead]:
        heads = self.histories.heads.get_many(page_ids)
        behind = {
            page_id: (head, self.current[page_id])
            for page_id, head in heads.items()
            if head.revision_id != self.current[page_id] and head.was_usable and _can_extend(head)
        }
        # Whatever this shortcut leaves undone is then listed page by page.
        with self.store.batch(), suppress(WikiError):
            catch_up_together(self.client, self.histories, behind)
        return heads | self.histories.heads.get_many(behind)

    def _read_after(self, page_id: int, head: HistoryHead) -> None:
        known = self.histories.revisions.get(page_id) or []
        self.listings.read_after(page_id, self.current[page_id], known, head.checked)

    def _read_whole(self, page_id: int) -> None:
        self.listings.read_whole(page_id, self.current[page_id])

    def _fail(self, page_id: int, failure: Failure) -> None:
        self.failed[page_id] = str(failure)


def _can_extend(head: HistoryHead) -> bool:
    """Whether newer edits may be added to a stored list: not if it is an export's, or changed."""
    return head.checked > 0
