"""Brings the current text of a project's articles into the store."""

import logging
from typing import NamedTuple

from bot.common.errors import Failure
from bot.common.progress import track
from bot.store.store import Store
from bot.sync.deletions import follow_deletions
from bot.sync.jobs import run_jobs
from bot.sync.texts import Delivery, TextQueue, Want
from bot.wiki.client import Client
from bot.wiki.model import Roster

log = logging.getLogger(__name__)


class Shortfall(NamedTuple):
    skipped: dict[int, str]  # why each article has no text to score
    outdated: set[int]  # the wiki has moved on from the stored text


def sync_pages(client: Client, store: Store, roster: Roster, is_shard: bool = False) -> Shortfall:
    """Fetches the texts that are new or changed, in the members' order, until the budget ends."""
    follow_deletions(client, store, is_shard)
    page_ids = [member.page_id for member in roster.members]
    stored = store.pages.revision_ids(page_ids)
    changed = [page_id for page_id in page_ids if stored.get(page_id) != roster.latest[page_id]]
    skipped: dict[int, str] = {}
    outdated = stored.keys() & changed
    if not changed:
        return Shortfall(skipped, outdated)

    def save(delivery: Delivery) -> None:
        replaced = store.pages.shelf.get_many(
            w.page_id for w, p in delivery if p and w.page_id in stored
        )
        with store.batch():
            for old in replaced.values():
                store.histories.keep_superseded(old)
            for want, page in delivery:
                outdated.discard(want.page_id)
                if page:
                    store.pages.save(page)
                else:
                    skipped[want.page_id] = "it was deleted during the run, or its text is lost"
        advance(len(delivery))

    def skip(page_id: int, failure: Failure) -> None:
        if page_id in outdated:
            log.warning("Page %d keeps its outdated text. %s", page_id, failure)
        else:
            skipped[page_id] = str(failure)

    queue = TextQueue(client, save, skip)
    queue.add(map(Want, changed))
    with track("Current text", len(changed)) as advance:
        run_jobs(client, queue.next_job)
    return Shortfall(skipped, outdated)
