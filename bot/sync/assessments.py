"""What talk pages add to a member's rating: the class that all projects share, and its review."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.analysis.quality.reviews import REVIEWED_CLASSES, last_review
from bot.common.batches import batched
from bot.common.durations import DAY, is_within
from bot.common.records import Member
from bot.store.shelf import Shelf
from bot.store.store import Store
from bot.sync.lookups import as_far_as_possible
from bot.wiki.assessments import shared_classes, talk_page_leads
from bot.wiki.client import Client

T = TypeVar("T")

REVIEWS_SECONDS = 7 * DAY  # a change of class is seen at once
_REFRESHED_PER_RUN = 500


def sync_assessments(
    client: Client, store: Store, members: Sequence[Member], now: int
) -> list[Member]:
    """The members, with a blank class filled in, and with the date of the last review."""

    def reviews(some: Sequence[Member]) -> dict[int, int | None]:
        return {i: last_review(lead) for i, lead in talk_page_leads(client, some).items()}

    if "PageAssessments" in client.site.extensions:
        blank = [member for member in members if member.assessed_class is None]
        shelf = store.lookups("shared classes", tuple[int, str | None, str | None])
        shared = _refreshed(shelf, blank, lambda some: shared_classes(client, some), now, 0)
        members = [
            replace(m, assessed_class=shared[m.page_id]) if m.page_id in shared else m
            for m in members
        ]
    if not client.info.is_english:
        return list(members)
    rated = [member for member in members if member.assessed_class in REVIEWED_CLASSES]
    dated = store.lookups("reviews", tuple[int, str | None, int | None])
    days = _refreshed(dated, rated, reviews, now, REVIEWS_SECONDS)
    return [replace(m, reviewed=days[m.page_id]) if m.page_id in days else m for m in members]


def _refreshed(
    shelf: Shelf[tuple[int, str | None, T | None]],
    members: Sequence[Member],
    read: Callable[[Sequence[Member]], Mapping[int, T | None]],
    now: int,
    life: int,
) -> dict[int, T]:
    """Each member's value, where it has one. Reads all the unknown, and some of the stalest.

    The shelf holds when each was read, the member's class then, and the value.
    """
    classes = {member.page_id: member.assessed_class for member in members}
    known = {i: row for i, row in shelf.stream(classes) if row[1] == classes[i]}
    read_at = {page_id: row[0] for page_id, row in known.items()}
    stale = [
        m for m in members if m.page_id in known and not is_within(read_at[m.page_id], life, now)
    ]
    stale.sort(key=lambda member: read_at[member.page_id])
    due = [m for m in members if m.page_id not in known] + stale[:_REFRESHED_PER_RUN]
    with as_far_as_possible("the ratings on talk pages"):
        for some in batched(due, 50):
            values = read(some)
            fresh = {m.page_id: (now, m.assessed_class, values.get(m.page_id)) for m in some}
            shelf.put_many(fresh)
            known |= fresh
    return {page_id: value for page_id, (_, _, value) in known.items() if value is not None}
