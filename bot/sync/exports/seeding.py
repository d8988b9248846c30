"""Spares a first crawl by taking histories from exports. The API fills gaps and catches up."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from pathlib import Path

from bot.budget import Budget
from bot.dumps.files import identity, page_range
from bot.dumps.reader import DumpPage
from bot.errors import Skipped
from bot.fingerprints import fingerprint
from bot.history.editors import Bots
from bot.history.selection import select
from bot.store.store import Store
from bot.sync.exports.copying import copy_texts, in_batches


def seed_from_exports(
    store: Store, files: Sequence[Path], page_ids: Iterable[int], bots: Bots, stop: Budget
) -> None:
    """Reads only the files that can hold a history which has not come from the wiki itself."""
    searched = store.shelf("searched exports", list[int])
    ordered = sorted(page_ids)
    for path in files:
        span, name = page_range(path), fingerprint(identity(path))
        in_span = ordered[bisect_left(ordered, span.start) : bisect_left(ordered, span.stop)]
        wanted = set(in_span) - set(searched.get(name) or [])
        wanted -= {
            page_id for page_id, head in store.histories.heads.stream(wanted) if head.checked
        }
        if wanted and not stop.stopped:
            _seed(store, path, wanted, bots, stop)
            if not stop.stopped:
                searched.put(name, sorted({*(searched.get(name) or []), *wanted}))


def _seed(store: Store, path: Path, wanted: set[int], bots: Bots, stop: Budget) -> None:
    begun = {*store.histories.contents.stamps(wanted), *store.pages.versions(wanted)}

    def take(page: DumpPage) -> bool:
        if page.page_id not in wanted:
            return False
        copied = copy_texts(store, page, merge=page.page_id in begun)
        begun.add(page.page_id)
        # Exports are known to lose revisions and texts. The API lists such a history afresh.
        sound = not copied.lacks_parents and all(r.sha1 and r.size for r in copied.revisions)
        copied.save(store, bots, complete=sound and not copied.earlier)
        if copied.newest:
            store.pages.save(copied.newest)
        return True

    for page_ids in in_batches(store, path, take, stop):
        with store.batch():
            for page_id, revisions in store.histories.revisions.stream(page_ids):
                try:
                    needed = select(revisions, bots).needed
                except Skipped:
                    needed = ()
                store.histories.keep_texts(page_id, {r.sha1 for r in needed if r.sha1})
