"""Removes the articles that have been in no project for 90 days."""

from collections.abc import Container, Iterable

from bot.common.durations import DAY
from bot.store.projects import project_shelf
from bot.store.shelf import Shelf
from bot.store.store import Store

KEPT_DAYS = 90


def note_members(store: Store, project: str, page_ids: Iterable[int], now: int) -> None:
    _rosters(store).put(project, (now // DAY, sorted(page_ids)))


def expire_articles(store: Store, configured: Container[str], now: int) -> None:
    """A configured project keeps its articles however long it has not run."""
    today = now // DAY
    rosters = _rosters(store)
    sightings = store.shelf("last in a project", dict[int, int])
    before = sightings.get("all") or {}
    last_seen = dict(before)
    for project, (day, page_ids) in rosters.stream(rosters.all_stamps()):
        day = today if project in configured else min(day, today)
        for page_id in page_ids:
            last_seen[page_id] = max(day, last_seen.get(page_id, day))
    # A history outlasts a current text that was hidden.
    keys = {*store.pages.shelf.all_stamps(), *store.histories.heads.all_stamps()}
    stored = {i: min(last_seen.get(i, today), today) for i in sorted(map(int, keys))}
    expired = [page_id for page_id, day in stored.items() if today - day >= KEPT_DAYS]
    store.forget(expired)
    store.forget_orphaned_results()
    kept = {page_id: day for page_id, day in stored.items() if today - day < KEPT_DAYS}
    if kept != before:
        sightings.put("all", kept)


def _rosters(store: Store) -> Shelf[tuple[int, list[int]]]:
    """The day of each project's last run, and its members then."""
    return project_shelf(store, "rosters", tuple[int, list[int]])
