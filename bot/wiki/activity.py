"""What readers and administrators have done lately."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.wiki.client import Client
from bot.wiki.model import ARTICLE
from bot.wiki.revisions import seconds

VIEW_DAYS = 30


class Deletion(NamedTuple):
    """A page was deleted or restored, or some of its revisions were hidden or shown again."""

    log_id: int
    timestamp: int
    page_ids: tuple[int, ...]  # the page at the time, and the one that has its title now
    is_gone: bool


def page_views(client: Client, page_ids: Iterable[int]) -> Iterator[dict[int, int | None]]:
    """Views in the last 30 days, a few pages at a time. None where the wiki has no figure."""
    if "PageViewInfo" not in client.site.extensions:
        return
    for found in client.query_each("pageids", page_ids, prop="pageviews", pvipdays=VIEW_DAYS):
        views: dict[int, int | None] = {}
        for page in found.get("pages", []):
            if "pageviews" in page:
                days = [count for count in (page["pageviews"] or {}).values() if count is not None]
                views[page["pageid"]] = sum(days) if days else None
        yield views


def deletions(client: Client, since: int) -> Iterator[list[Deletion]]:
    """The articles' deletion log, oldest first. Suppression is not in any public log."""
    for found in client.query(
        list="logevents",
        letype="delete",
        lenamespace=ARTICLE,
        leprop="ids|type|timestamp",
        ledir="newer",
        lestart=since,
        lelimit="max",
    ):
        yield [
            Deletion(
                entry["logid"],
                seconds(entry["timestamp"]),
                tuple(filter(None, (entry.get("logpage"), entry.get("pageid")))),
                entry.get("action") == "delete" and entry.get("logpage") != entry.get("pageid"),
            )
            for entry in found.get("logevents", [])
        ]
