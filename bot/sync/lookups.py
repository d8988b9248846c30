"""Bots, page views and template names: kept for a while, and never worth failing a run for."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.common.durations import DAY, is_within
from bot.common.fingerprints import fingerprint
from bot.common.progress import track
from bot.common.records import Member
from bot.store.store import Store
from bot.wiki.activity import page_views
from bot.wiki.client import Client
from bot.wiki.editors import listed_bots, once_flagged_bots
from bot.wiki.errors import OutOfTime, WikiError
from bot.wiki.pages import template_redirects

log = logging.getLogger(__name__)

VIEWS_SECONDS = 30 * DAY


@dataclass(frozen=True, slots=True)
class _KnownBots:
    listed: tuple[str, ...] = ()
    once_flagged: tuple[str, ...] = ()
    log_place: str | None = None  # the rights log is long, so it is read only once
    refreshed: int = 0  # when the log was last read to its end
    listed_at: int = 0

    @property
    def names(self) -> frozenset[str]:
        return frozenset(self.listed + self.once_flagged)


def sync_listed_bots(client: Client, store: Store, now: int) -> frozenset[str]:
    """Reads the current, global and listed bots. Gives them with the former ones known so far."""
    shelf = store.shelf("bots", _KnownBots)
    known = shelf.get("all") or _KnownBots()
    if not is_within(known.listed_at, DAY, now):
        with as_far_as_possible("the list of bots"):
            known = replace(known, listed=tuple(sorted(listed_bots(client))), listed_at=now)
            shelf.put("all", known)
    return known.names


def sync_bots(client: Client, store: Store, now: int) -> frozenset[str]:
    """Current, global, listed and former bots."""
    sync_listed_bots(client, store, now)
    return sync_former_bots(client, store, now)


def sync_former_bots(client: Client, store: Store, now: int) -> frozenset[str]:
    """Reads on in the rights log. Gives the former bots with the listed ones."""
    shelf = store.shelf("bots", _KnownBots)
    known = shelf.get("all") or _KnownBots()
    if not is_within(known.refreshed, DAY, now):
        with as_far_as_possible("the former bots"), track("Former bots", None) as advance:
            for names, place in once_flagged_bots(client, known.log_place):
                once_flagged = tuple(sorted(names.union(known.once_flagged)))
                advance(len(once_flagged) - len(known.once_flagged))
                known = replace(known, once_flagged=once_flagged, log_place=place)
            known = replace(known, refreshed=now)
        shelf.put("all", known)
    return known.names


def sync_views(client: Client, store: Store, members: Sequence[Member], now: int) -> dict[int, int]:
    """Views in 30 days by page id, where known. Fetches the missing in order, then the stalest."""
    shelf = store.lookups("views", tuple[int, str, int | None])  # when read, title, figure
    titles = {member.page_id: member.title for member in members}
    # Views are counted by title, so a figure from before a move is not the one the wiki gives.
    known = {i: row for i, row in shelf.stream(titles) if row[1] == titles[i]}
    read_at = {page_id: known[page_id][0] if page_id in known else 0 for page_id in titles}
    due = [i for i, time in read_at.items() if not is_within(time, VIEWS_SECONDS, now)]
    with as_far_as_possible("page views"), track("Page views", len(due)) as advance:
        for views in page_views(client, sorted(due, key=read_at.__getitem__)):
            fresh = {page_id: (now, titles[page_id], count) for page_id, count in views.items()}
            shelf.put_many(fresh)
            known |= fresh
            advance(len(fresh))
    return {page_id: count for page_id, (_, _, count) in known.items() if count is not None}


def sync_template_redirects(
    client: Client, store: Store, names: Sequence[str], now: int
) -> dict[str, str]:
    shelf = store.shelf("template redirects", tuple[int, dict[str, str]])
    key = fingerprint(sorted(names))
    read_at, aliases = shelf.get(key) or (0, {})
    if not is_within(read_at, DAY, now):
        with as_far_as_possible("the templates' other names"):
            aliases = dict(sorted(template_redirects(client, names).items()))
            shelf.put(key, (now, aliases))
    return aliases


@contextmanager
def as_far_as_possible(subject: str) -> Iterator[None]:
    try:
        yield
    except OutOfTime:
        log.info("No time was left to finish reading %s; the next run goes on.", subject)
    except WikiError as error:
        log.warning("Could not read %s. %s", subject, error)
