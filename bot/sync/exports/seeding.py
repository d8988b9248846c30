"""Spares a first crawl by taking histories from exports. The API fills gaps and catches up."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from pathlib import Path

from bot.analysis.history.editors import Bots
from bot.analysis.history.selection import select
from bot.common.budget import Budget
from bot.common.errors import Skipped
from bot.common.fingerprints import fingerprint
from bot.dumps.files import identity, page_range
from bot.dumps.reader import DumpPage
from bot.store.store import Store
from bot.sync.deletions import rewind_deletions
from bot.sync.exports.copying import CopiedArticle, copy_texts, in_batches

# So much of a compressed export takes about as long to read as a usual history takes by API.
BYTES_WORTH_AN_ARTICLE = 10 << 20


def seed_from_exports(
    store: Store, files: Sequence[Path], page_ids: Iterable[int], bots: Bots, stop: Budget
) -> None:
    """Reads only the files that can hold a history which has not come from the wiki itself."""
    searched = store.shelf("searched exports", list[int])
    ordered = sorted(page_ids)
    for path in files:
        span, name = page_range(path), fingerprint(identity(path))
        in_span = ordered[bisect_left(ordered, span.start) : bisect_left(ordered, span.stop)]
        looked_for = searched.get(name) or []
        wanted = set(in_span) - set(looked_for)
        wanted -= {
            page_id for page_id, head in store.histories.heads.stream(wanted) if head.checked
        }
        if looked_for and len(wanted) * BYTES_WORTH_AN_ARTICLE < path.stat().st_size:
            continue
        if wanted and not stop.stopped:
            # Only a file that is named for its page ids is taken to be in their order.
            last_id = max(wanted) if span.start else math.inf
            _seed(store, path, wanted, last_id, bots, stop)
            rewind_deletions(store)
            if not stop.stopped:
                searched.put(name, sorted({*(searched.get(name) or []), *wanted}))


def _seed(
    store: Store, path: Path, wanted: set[int], last_id: float, bots: Bots, stop: Budget
) -> None:
    begun = {*store.histories.contents.stamps(wanted), *store.pages.versions(wanted)}

    def take(page: DumpPage) -> bool:
        if not page.is_article or page.page_id not in wanted:
            return False
        copied = copy_texts(store, page, merge=page.page_id in begun)
        begun.add(page.page_id)
        copied.save(store, bots, complete=_is_whole(copied) or _was_whole(copied, store, bots))
        if copied.newest:
            store.pages.save(copied.newest)
        return True

    for page_ids in in_batches(store, path, take, stop, last_id):
        with store.batch():
            for page_id, revisions in store.histories.revisions.stream(page_ids):
                try:
                    needed = select(revisions, bots).needed
                except Skipped:
                    needed = ()
                store.histories.prune_texts(page_id, needed)


def _is_whole(copied: CopiedArticle) -> bool:
    """Exports are known to lose revisions and texts. The API lists such a history afresh."""
    sound = not copied.lacks_parents and all(r.sha1 and r.size for r in copied.revisions)
    ids = {revision.revision_id for revision in copied.revisions}
    return sound and all(revision.revision_id in ids for revision in copied.earlier)


def _was_whole(copied: CopiedArticle, store: Store, bots: Bots) -> bool:
    """An older edition changes nothing in a history from a newer one."""
    adds_nothing = set(copied.revisions) <= set(copied.earlier)
    head = store.histories.heads.get(copied.page.page_id) if adds_nothing else None
    return bool(head and head.is_complete(bots))
