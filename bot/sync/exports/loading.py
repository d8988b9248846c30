"""A run on exports alone: they say what the articles are, and replace what was stored."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.analysis.history.editors import Bots
from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.dumps.files import identity
from bot.dumps.reader import DumpPage, is_redirect
from bot.store.store import Store
from bot.sync.exports.copying import CopiedArticle, copy_texts, in_batches
from bot.sync.exports.sightings import Sightings
from bot.sync.model import Scorer

log = logging.getLogger(__name__)

_UNREADABLE = "its text is hidden, damaged or too large"


@dataclass(frozen=True, slots=True)
class ExportedArticle:
    """An article of an export."""

    page_id: int
    title: str
    problem: str | None = None  # why its text was not stored
    has_history: bool = True
    is_redirect: bool = False
    is_outdated: bool = False  # its newest text cannot be read, so an older one is stored
    first_title: str = ""  # before any move that a later export shows


def load_exports(
    store: Store,
    files: Sequence[Path],
    titles: Collection[str] | None,
    bots: Bots,
    stop: Budget,
    scorer: Scorer | None,
) -> list[ExportedArticle]:
    """Stores the articles with these titles, or all. Unchanged files are not read again.

    `scorer` starts on each article while the rest is being read.
    """
    loaded = store.shelf("loaded exports", list[ExportedArticle])
    inputs = (list(map(identity, files)), titles and sorted(titles), bots)
    version = fingerprint(*inputs, code_fingerprint(__name__))
    for blob in loaded.current({"last": version}).values():
        listed = loaded.decode(blob)
        readable = [article.page_id for article in listed if not article.problem]
        if len(store.pages.versions(readable)) == len(readable):
            return listed
    loaded.delete(["last"])
    if scorer:
        scorer.start()
    outdated = set(map(int, store.histories.contents.all_stamps()))
    found: dict[int, ExportedArticle] = {}
    sightings = Sightings()

    def take(page: DumpPage) -> bool:
        earlier = found.get(page.page_id)
        # A draft keeps its title after a prefix, whichever export comes first.
        title = page.title.partition(":")[2] if page.namespace else page.title
        if titles is not None and title not in titles and not earlier:
            return False
        if not page.is_article:
            if len(files) > 1:
                sightings.note(page, (revision for revision, _ in page.revisions))
            return False
        if page.page_id in outdated and not earlier:
            store.forget([page.page_id])
        copied = copy_texts(store, page, bool(earlier))
        found[page.page_id] = _load(store, copied, earlier, bots)
        if len(files) > 1:
            sightings.note(page, copied.revisions)
        return True

    for path in files:
        for page_ids in in_batches(store, path, take, stop):
            if scorer:
                scorer.begin([page_id for page_id in page_ids if not found[page_id].is_redirect])
    store.forget([page_id for page_id, page in found.items() if page.is_redirect])
    articles = [page for _, page in sorted(found.items()) if not page.is_redirect]
    listed = [page for page in articles if not sightings.is_gone(page.page_id, page.title)]
    if gone := len(articles) - len(listed):
        log.info("Left out, as a newer export shows them replaced or moved: %d.", gone)
    if not stop.stopped:
        loaded.put("last", listed, version)
    elif not listed:
        raise Failure("Stopped before any article was read.")
    return listed


def _load(
    store: Store, copied: CopiedArticle, earlier: ExportedArticle | None, bots: Bots
) -> ExportedArticle:
    page, newest = copied.page, copied.newest
    if earlier and earlier.title != page.title and set(copied.earlier).isdisjoint(copied.revisions):
        raise Failure(
            f"Page id {page.page_id} is {earlier.title!r} in one export and {page.title!r} in "
            "another, with no revision in common. Run them one at a time."
        )
    # An export of current revisions would credit each whole article to its last editor.
    has_history = len({*copied.earlier, *copied.revisions}) > 1 or not copied.lacks_parents
    copied.save(store, bots, complete=has_history)
    first_title = earlier.first_title if earlier else page.title
    if newest is None:
        return ExportedArticle(page.page_id, page.title, _UNREADABLE, first_title=first_title)
    store.pages.save(newest)
    is_outdated = any(
        (revision.timestamp, revision.revision_id) > (newest.timestamp, newest.revision_id)
        for revision in (*copied.earlier, *copied.revisions)
    )
    redirect = is_redirect(newest.text)
    return ExportedArticle(
        page.page_id, newest.title, None, has_history, redirect, is_outdated, first_title
    )
