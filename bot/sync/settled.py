"""Keeps the text that each recently edited article had a week ago, to tell what has settled.

The texts lie with those of the histories, so that neither is fetched when the other has it.
"""

import logging
from collections.abc import Mapping, Sequence

from bot.analysis.text.settled import SETTLED_AFTER, is_settled
from bot.common.batches import batched
from bot.common.errors import Failure
from bot.common.progress import track
from bot.common.records import Revision
from bot.store.store import Store
from bot.sync.jobs import run_jobs
from bot.sync.lookups import as_far_as_possible
from bot.sync.texts import Delivery, TextQueue, Want
from bot.wiki.client import Client
from bot.wiki.recent import recent_revisions

log = logging.getLogger(__name__)

_ARTICLES_AT_ONCE = 100  # so that the most important are done first if the budget ends


def sync_week_old(client: Client, store: Store, page_ids: Sequence[int], now: int) -> None:
    """Fetches what is lacking, in the order given, until the budget ends."""
    recent = store.histories.recent
    newest = _recently_edited(store, page_ids, now)
    listed = set(map(int, recent.all_stamps()))
    _release(store, dict.fromkeys(listed.intersection(page_ids) - newest.keys(), ()))
    with as_far_as_possible("week-old texts"), track("Week-old text", len(newest)) as advance:
        for group in batched(newest, _ARTICLES_AT_ONCE):
            known = recent.get_many(group)
            lists: dict[int, list[Revision]] = {}
            try:
                for page_id, found in recent_revisions(
                    client, {page_id: newest[page_id] for page_id in group}, known, now
                ):
                    lists[page_id] = found
            finally:
                _release(store, {i: found for i, found in lists.items() if found != known.get(i)})
            _fetch_texts(client, store, lists)
            advance(len(group))


def _recently_edited(store: Store, page_ids: Sequence[int], now: int) -> dict[int, int]:
    """The newest revision id of each article whose stored text is under a week old."""
    shelf = store.pages.shelf
    stamps = shelf.stamps(page_ids)
    lately_saved = [i for i in page_ids if i in stamps and stamps[i].saved > now - SETTLED_AFTER]
    return {
        page_id: page.revision_id
        for page_id, page in shelf.stream(lately_saved)
        if not is_settled(page.timestamp, now)
    }


def _release(store: Store, lists: Mapping[int, Sequence[Revision]]) -> None:
    """Saves new lists of recent revisions, and lets go of the texts that only the old ones held."""
    histories = store.histories
    with store.batch():
        histories.recent.delete(page_id for page_id, found in lists.items() if not found)
        histories.recent.put_many({i: list(found) for i, found in lists.items() if found})
    with store.batch():
        # A history drops its spare texts by itself, when it is next listed.
        for page_id in histories.contents.stamps(lists).keys() - histories.heads.stamps(lists):
            histories.prune_texts(page_id, needed=())


def _fetch_texts(client: Client, store: Store, lists: Mapping[int, Sequence[Revision]]) -> None:
    histories = store.histories
    wanted = {
        page_id: found[0]
        for page_id, found in lists.items()
        if found[0].sha1 not in {None, found[-1].sha1, *histories.stored_hashes(page_id)}
    }

    def save(delivery: Delivery) -> None:
        with store.batch():
            for want, page in delivery:
                if page and (sha1 := wanted[want.page_id].sha1):
                    histories.add_texts(want.page_id, [(sha1, page.text)])

    def skip(page_id: int, failure: Failure) -> None:
        log.info("Page %d is not quoted, as its week-old text is unread. %s", page_id, failure)

    queue = TextQueue(client, save, skip)
    queue.add(Want(page_id, old.revision_id, old.size) for page_id, old in wanted.items())
    run_jobs(client, queue.next_job)
