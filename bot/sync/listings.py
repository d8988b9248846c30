"""Brings articles' revision lists up to their stored current text."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from bot.analysis.history.selection import MAX_REVISIONS
from bot.common.durations import DAY
from bot.common.errors import Failure, Skipped
from bot.common.records import Revision
from bot.store.histories import Histories, HistoryHead
from bot.sync.jobs import FetchJob
from bot.wiki.client import Client
from bot.wiki.errors import ApiError
from bot.wiki.model import Json
from bot.wiki.revisions import Listing, list_revisions, read_parents, starting_at

CHECK_SECONDS = 30 * DAY  # how long until a list is read whole again, as the past changes
KNOWN_TO_HAVE_CHANGED = -1  # as a list's `checked`: unlike 0, no export may replace it
_SPARE_REQUESTS = 3


@dataclass(slots=True)
class _Reading:
    """A list on its way to the revision `current`."""

    page_id: int
    current: int
    checked: int
    revisions: list[Revision] = field(default_factory=list)
    position: Json = field(default_factory=dict)
    is_resumed: bool = False
    is_recheck: bool = False  # the store has a good list, which a part must not replace


class Listings:
    def __init__(
        self,
        client: Client,
        now: int,
        deliver: Callable[[int, list[Revision], int], None],
        fail: Callable[[int, Failure], None],
        on_outdated: Callable[[int], None],
    ) -> None:
        self._client, self._now, self._deliver, self._fail = client, now, deliver, fail
        self._on_outdated = on_outdated
        self._ready: deque[_Reading] = deque()
        self._unfinished: dict[int, _Reading] = {}

    @property
    def are_under_way(self) -> bool:
        return bool(self._unfinished)

    def read_whole(self, page_id: int, current: int, is_recheck: bool = False) -> None:
        self._go_on(_Reading(page_id, current, self._now, is_recheck=is_recheck))

    def read_after(self, page_id: int, current: int, known: list[Revision], checked: int) -> None:
        last = known[-1].revision_id
        if last == current or len(known) > MAX_REVISIONS:
            self._deliver(page_id, known, checked)
        else:
            self._go_on(_Reading(page_id, current, checked, known, starting_at(last), True))

    def save_unfinished(self, histories: Histories) -> None:
        for reading in self._unfinished.values():
            if reading.revisions and not reading.is_recheck:
                histories.save_revisions(reading.page_id, reading.revisions, reading.checked)

    def next_job(self) -> FetchJob | None:
        if not self._ready:
            return None
        reading = self._ready.popleft()
        fetch = partial(list_revisions, self._client, reading.page_id, reading.position)
        return FetchJob(fetch, partial(self._keep, reading), partial(self._recover, reading))

    def _go_on(self, reading: _Reading) -> None:
        self._unfinished[reading.page_id] = reading
        self._ready.append(reading)

    def _keep(self, reading: _Reading, listing: Listing) -> None:
        ids = [revision.revision_id for revision in listing.revisions]
        resumed_at = reading.position.get("rvstartid")
        if resumed_at and ids[:1] != [resumed_at]:
            self.read_whole(reading.page_id, reading.current)
            return
        # Edits made since the current text was read wait for the next run.
        end = ids.index(reading.current) + 1 if reading.current in ids else None
        if end and (end < len(ids) or listing.position):
            self._on_outdated(reading.page_id)
        reading.revisions += listing.revisions[1 if resumed_at else 0 : end]
        if end or len(reading.revisions) > MAX_REVISIONS:  # which selection then refuses
            del self._unfinished[reading.page_id]
            self._deliver(reading.page_id, reading.revisions, reading.checked)
        elif listing.position:
            reading.position = listing.position
            self._go_on(reading)
        elif reading.is_resumed:  # the newest revisions were deleted
            self.read_whole(reading.page_id, reading.current)
        else:
            self._recover(reading, Skipped("it was deleted or merged during the run"))

    def _recover(self, reading: _Reading, failure: Failure) -> None:
        if isinstance(failure, ApiError) and failure.code.startswith("badid"):
            self.read_whole(reading.page_id, reading.current)
        else:
            del self._unfinished[reading.page_id]
            self._fail(reading.page_id, failure)


def catch_up_together(
    client: Client, histories: Histories, behind: Mapping[int, tuple[HistoryHead, int]]
) -> None:
    """Extends a batch of lists by a few edits each. `behind` gives each head and current revision.

    A list can be asked for only page by page, but single revisions of many pages fit in one
    request. So this follows parent ids back from the current revisions, and keeps each chain that
    arrives at its head. It stops when that no longer saves requests.
    """
    wanted = {page_id: current for page_id, (_, current) in behind.items()}
    chains: dict[int, list[Revision]] = {page_id: [] for page_id in behind}
    requests = arrived = 0
    while len(wanted) > 1 and requests < arrived + _SPARE_REQUESTS:
        requests += 1
        asked, wanted = wanted, {}
        for page_id, parent_id, revision in read_parents(client, sorted(asked.values())):
            if asked.get(page_id) != revision.revision_id:
                continue
            head, _ = behind[page_id]
            chains[page_id].append(revision)
            if parent_id > head.revision_id:
                wanted[page_id] = parent_id
            elif parent_id == head.revision_id:
                known = histories.revisions.get(page_id) or []
                histories.save_revisions(page_id, known + chains[page_id], head.checked)
                arrived += 1
