"""What readers and administrators have done lately."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.common.batches import batched
from bot.wiki.client import Client
from bot.wiki.errors import ApiError
from bot.wiki.model import ARTICLE, Json
from bot.wiki.revisions import seconds

VIEW_DAYS = 30
_REFUSALS_IN_A_ROW = 20  # halving a batch of 500 down to five bad titles takes up to 15


class Deletion(NamedTuple):
    """A page was deleted or restored, or some of its revisions were hidden or shown again."""

    log_id: int
    timestamp: int
    page_ids: tuple[int, ...]  # the page at the time, and the one that has its title now
    is_deletion: bool  # of the first of them, even if some or all of it is back by now
    hidden_texts: frozenset[int]  # revision ids
    hidden_names: frozenset[int]


def page_views(client: Client, page_ids: Iterable[int]) -> Iterator[dict[int, int | None]]:
    """Views in the last 30 days, a few pages at a time. None where the wiki has no figure."""
    if "PageViewInfo" not in client.site.extensions:
        return
    batches, refusals = deque(batched(page_ids, client.batch_size)), 0
    while batches:
        batch, answered = batches.popleft(), set[int]()
        try:
            for found in client.query(pageids=batch, prop="pageviews", pvipdays=VIEW_DAYS):
                views = _views(found)
                answered.update(views)
                refusals = 0
                yield views
        except ApiError as error:
            # The extension refuses a request if it could look up none of the next few titles.
            refusals += 1
            if error.is_passing or refusals > _REFUSALS_IN_A_ROW:
                raise
            rest = [page_id for page_id in batch if page_id not in answered]
            if middle := len(rest) // 2:
                batches.extendleft([rest[middle:], rest[:middle]])


def _views(found: Json) -> dict[int, int | None]:
    views: dict[int, int | None] = {}
    for page in found.get("pages", []):
        if "pageviews" in page:
            days = [count for count in (page["pageviews"] or {}).values() if count is not None]
            views[page["pageid"]] = sum(days) if days else None
    return views


def deletions(client: Client, since: int) -> Iterator[list[Deletion]]:
    """The articles' deletion log, oldest first. Suppression is not in any public log."""
    for found in client.query(
        list="logevents",
        letype="delete",
        lenamespace=ARTICLE,
        leprop="ids|type|timestamp|details",
        ledir="newer",
        lestart=since,
        lelimit="max",
    ):
        yield [
            Deletion(
                entry["logid"],
                seconds(entry["timestamp"]),
                tuple(filter(None, (entry.get("logpage"), entry.get("pageid")))),
                entry.get("action") == "delete",
                _hidden(entry, "content"),
                _hidden(entry, "user"),
            )
            for entry in found.get("logevents", [])
        ]


def _hidden(entry: Json, part: str) -> frozenset[int]:
    details = entry.get("params") or {}
    if details.get("type") == "revision" and details.get("new", {}).get(part):
        return frozenset(map(int, details["ids"]))
    return frozenset()
