"""Remembers which revisions were quoted on the wiki, and notices when one of them is hidden.

The bot cannot take a quotation out of a page's history. Its operator can ask for that.
"""

import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.common.durations import DAY
from bot.store.shelf import Shelf
from bot.store.store import Store
from bot.sync.visibility import Visibility
from bot.wiki.errors import WikiError

log = logging.getLogger(__name__)

WATCHED_FOR = 180 * DAY  # after an edit replaces the revision; only then can it be hidden
REMINDED_FOR = 30 * DAY
_CHECKED_AT_ONCE = 1000  # in one run, those first that have waited longest


@dataclass(frozen=True, slots=True)
class QuotedRevision:
    page_id: int
    first_posted: Mapping[str, int]  # by the title of the report's page
    replaced: int | None = None  # when a run first found that it was no longer the newest


def note_quotations(
    store: Store, quoted: Mapping[tuple[int, int], Collection[str]], now: int
) -> None:
    """Takes the titles of the pages just saved, by the page id and revision id that they quote."""
    shelf = _watched(store)
    known = shelf.get_many(revision_id for _, revision_id in quoted)
    with store.batch():
        for (page_id, revision_id), titles in quoted.items():
            before = known[revision_id].first_posted if revision_id in known else {}
            if set(titles) - before.keys():
                posted = {**dict.fromkeys(titles, now), **before}
                shelf.put(revision_id, QuotedRevision(page_id, posted), str(page_id))


def watch_quotations(visibility: Visibility, store: Store, now: int) -> None:
    """Warns the operator, once, of each quoted revision that has been hidden or deleted."""
    watched, found = _watched(store), _found_hidden(store)
    stamps = sorted(watched.all_stamps().items(), key=lambda item: item[1].saved)
    newest = store.pages.revision_ids({int(stamp.label) for _, stamp in stamps})
    replaced = [int(key) for key, stamp in stamps if newest.get(int(stamp.label)) != int(key)]
    due = watched.get_many(replaced[:_CHECKED_AT_ONCE])
    try:
        hidden = visibility.hidden_texts(due)
    except WikiError as error:
        log.warning("Could not ask whether any quoted revision has been hidden. %s", error)
        return
    with store.batch():
        for revision_id, quoted in due.items():
            since = quoted.replaced or now
            if revision_id in hidden:
                log.warning("%s", _notice(revision_id, quoted))
                found.put(revision_id, quoted)
            if revision_id in hidden or now - since >= WATCHED_FOR:
                watched.delete([revision_id])
            else:
                watched.put(revision_id, replace(quoted, replaced=since), str(quoted.page_id))
    found.trim(saved_before=now - REMINDED_FOR)


def hidden_quotations(store: Store) -> list[str]:
    """The warnings of the last 30 days."""
    found = _found_hidden(store)
    return [_notice(int(key), quoted) for key, quoted in found.stream(found.all_stamps())]


def _notice(revision_id: int, quoted: QuotedRevision) -> str:
    """Names the article by its id alone, since a log is kept and a title can be an attack."""
    pages = "; ".join(
        f"{title} (from {datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M} UTC)"
        for title, time in sorted(quoted.first_posted.items())
    )
    return (
        f"Revision {revision_id} of page {quoted.page_id} has been hidden or deleted, and the bot "
        f"had quoted from it on: {pages}. If the histories of those pages hold what was hidden, "
        "ask an administrator or oversighter, in private, to hide those revisions too."
    )


def _watched(store: Store) -> Shelf[QuotedRevision]:
    return store.shelf("quoted revisions", QuotedRevision)  # each labelled with its page id


def _found_hidden(store: Store) -> Shelf[QuotedRevision]:
    return store.shelf("hidden quotations", QuotedRevision)
