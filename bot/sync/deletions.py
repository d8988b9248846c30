"""Acts on the wiki's deletion log, so that hidden text does not wait for the periodic check."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from bot.store.store import Store
from bot.sync.listings import CHECK_SECONDS
from bot.wiki.activity import Deletion, deletions
from bot.wiki.client import Client
from bot.wiki.errors import ApiError, OutOfTime
from bot.wiki.revisions import seconds

log = logging.getLogger(__name__)


def follow_deletions(client: Client, store: Store) -> None:
    places = store.shelf("log places", tuple[int, int])  # a time, and the last entry acted on
    wiki_time = seconds(client.site.general["time"])
    place = places.get("delete")
    if place is None:
        places.put("delete", (wiki_time, 0))
        return
    since, last_id = place
    try:
        # Anything older is covered by the periodic check.
        for entries in deletions(client, max(since, wiki_time - CHECK_SECONDS)):
            if new := [entry for entry in entries if entry.log_id > last_id]:
                with store.batch():
                    _act_on(new, store)
                    places.put("delete", (new[-1].timestamp, new[-1].log_id))
    except OutOfTime:
        return
    except ApiError as error:
        log.warning("Could not read the deletion log. %s", error)


def _act_on(entries: Sequence[Deletion], store: Store) -> None:
    touched = {page_id for entry in entries for page_id in entry.page_ids}
    for page_id, head in store.histories.heads.get_many(touched).items():
        store.histories.heads.put(page_id, replace(head, checked=0, complete_for=""))
    gone = [entry.page_ids[0] for entry in entries if entry.is_gone and entry.page_ids]
    store.pages.delete(gone)
    store.histories.delete(gone)
