"""Acts on the wiki's deletion log, so that hidden text does not wait for the periodic check."""

import logging
from collections.abc import Sequence, Set
from dataclasses import replace

from bot.store.shelf import Shelf
from bot.store.store import Store
from bot.sync.listings import CHECK_SECONDS, KNOWN_TO_HAVE_CHANGED
from bot.wiki.activity import Deletion, deletions
from bot.wiki.client import Client
from bot.wiki.clock import wiki_time
from bot.wiki.errors import ApiError, OutOfTime

log = logging.getLogger(__name__)


def follow_deletions(client: Client, store: Store, is_shard: bool = False) -> set[int]:
    """Removes from the store what the log's new entries hid. Gives the ids of the deleted pages.

    A shard leaves the log to the whole run: it would delete what another is working on.
    """
    deleted: set[int] = set()
    places = _places(store)
    now = wiki_time(client)
    place = places.get("delete")
    if place is None:
        places.put("delete", (now, 0))
    if place is None or is_shard:
        return deleted
    since, last_id = place
    try:
        # Anything older is covered by the periodic check.
        for entries in deletions(client, max(since, now - CHECK_SECONDS)):
            if new := [entry for entry in entries if entry.log_id > last_id]:
                with store.batch():
                    deleted |= _act_on(new, store)
                    places.put("delete", (new[-1].timestamp, new[-1].log_id))
    except OutOfTime:
        pass
    except ApiError as error:
        log.warning("Could not read the deletion log. %s", error)
    return deleted


def rewind_deletions(store: Store) -> None:
    """Has the log read again, for a store that took in old texts which may now be hidden."""
    _places(store).put("delete", (0, 0))


def forget_hidden(store: Store, page_id: int, texts: Set[int], names: Set[int]) -> None:
    """Removes what these revisions no longer show, and has the history listed again."""
    histories = store.histories
    with store.batch():
        store.forget_results([page_id])
        if store.pages.revision_ids([page_id]).get(page_id) in texts:
            store.pages.delete([page_id])
        shown = [
            replace(
                revision,
                sha1=None if revision.revision_id in texts else revision.sha1,
                editor=None if revision.revision_id in names else revision.editor,
            )
            for revision in histories.revisions.get(page_id) or ()
        ]
        if texts:
            histories.recent.delete([page_id])
            histories.keep_texts(page_id, {revision.sha1 for revision in shown if revision.sha1})
        if shown:
            histories.save_revisions(page_id, shown, KNOWN_TO_HAVE_CHANGED)


def forget_deleted(store: Store, page_ids: Sequence[int]) -> None:
    with store.batch():
        store.forget_results(page_ids)
        store.forget(page_ids)


def _act_on(entries: Sequence[Deletion], store: Store) -> set[int]:
    gone = {entry.page_ids[0] for entry in entries if entry.is_deletion and entry.page_ids}
    touched = {page_id for entry in entries for page_id in entry.page_ids} - gone
    for page_id in {*store.pages.versions(touched), *store.histories.heads.stamps(touched)}:
        own = [entry for entry in entries if page_id in entry.page_ids]
        texts = {revision_id for entry in own for revision_id in entry.hidden_texts}
        names = {revision_id for entry in own for revision_id in entry.hidden_names}
        forget_hidden(store, page_id, texts, names)
    forget_deleted(store, sorted(gone))
    return gone


def _places(store: Store) -> Shelf[tuple[int, int]]:
    return store.shelf("log places", tuple[int, int])  # a time, and the last entry acted on
