"""Packs the texts that are wanted into requests as large as the wiki serves quickly."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from bot.common.errors import Failure
from bot.common.records import Page
from bot.sync.jobs import FetchJob
from bot.wiki.client import Client
from bot.wiki.revisions import Texts, fetch_texts

BATCH_BYTES = 11 << 20  # a reply from Wikimedia ends at 12 MiB
_LONG_ARTICLE = 75_000  # bytes; what a text of unknown size is taken for until some have come


class Want(NamedTuple):
    """A text that is to be fetched."""

    page_id: int
    revision_id: int = 0  # 0 for the newest
    size: int = 0  # 0 if unknown


# Each text that was asked for, or None where the wiki no longer has it or shows it.
Delivery = Sequence[tuple[Want, Page | None]]


class TextQueue:
    """The texts that wait to be asked for. Either all name a revision, or none does."""

    def __init__(
        self,
        client: Client,
        deliver: Callable[[Delivery], None],
        fail: Callable[[int, Failure], None],
    ) -> None:
        self._client, self._deliver, self._fail = client, deliver, fail
        self._waiting: deque[Want] = deque()
        self._halves: deque[list[Want]] = deque()
        self._bytes = 0
        self._usual_size = _LONG_ARTICLE
        self._failed_pages: set[int] = set()

    def add(self, wants: Iterable[Want]) -> None:
        for want in wants:
            self._waiting.append(want)
            self._bytes += want.size

    @property
    def has_full_batch(self) -> bool:
        is_full = len(self._waiting) >= self._client.batch_size or self._bytes >= self._room
        return is_full or bool(self._halves)

    @property
    def _room(self) -> float:
        return min(BATCH_BYTES, self._client.pace.text_bytes.most)

    def next_job(self) -> FetchJob | None:
        batch: list[Want] = []
        while not batch and (self._halves or self._waiting):
            taken = self._halves.popleft() if self._halves else self._take_batch()
            batch = [want for want in taken if want.page_id not in self._failed_pages]
        if not batch:
            return None
        kind = "revids" if batch[0].revision_id else "pageids"
        ids = [want.revision_id or want.page_id for want in batch]
        fetch = partial(fetch_texts, self._client, kind, ids)
        return FetchJob(fetch, partial(self._keep, batch), partial(self._halve, batch))

    def _take_batch(self) -> list[Want]:
        batch: list[Want] = []
        room = self._room
        while self._waiting and len(batch) < self._client.batch_size:
            room -= self._waiting[0].size or self._usual_size
            if batch and room < 0:
                break
            batch.append(self._waiting.popleft())
            self._bytes -= batch[-1].size
        return batch

    def _keep(self, batch: list[Want], texts: Texts) -> None:
        by_revision = bool(batch[0].revision_id)
        found = {page.revision_id if by_revision else page.page_id: page for page in texts.pages}
        answers = [(want, found.get(want.revision_id or want.page_id)) for want in batch]
        if texts.pages and not by_revision:
            self._usual_size = sum(len(page.text.encode()) for page in texts.pages) // len(found)
        if texts.is_cut_short:
            again = [want for want, page in answers if page is None]
            self._waiting.extendleft(reversed(again))
            self._bytes += sum(want.size for want in again)
        self._deliver([(want, page) for want, page in answers if page or not texts.is_cut_short])

    def _halve(self, batch: list[Want], failure: Failure) -> None:
        """Finds the one text that the wiki cannot serve, or a size that it can."""
        if len(batch) == 1:
            self._failed_pages.add(batch[0].page_id)
            self._fail(batch[0].page_id, failure)
        else:
            middle = len(batch) // 2
            self._halves.extendleft([batch[middle:], batch[:middle]])
