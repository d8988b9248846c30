"""A run on exports alone: they say what the articles are, and replace what was stored."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from bot.analysis.history.editors import Bots
from bot.common.budget import Budget
from bot.common.errors import Failure
from bot.common.fingerprints import code_fingerprint, fingerprint
from bot.common.titles import redirect_target
from bot.dumps.files import identity
from bot.dumps.reader import DumpPage
from bot.store.store import Store
from bot.sync.exports.copying import CopiedArticle, copy_texts, in_batches
from bot.sync.exports.sightings import Sightings
from bot.sync.exports.talk_pages import TALK, ReviewDates
from bot.sync.model import Scorer

log = logging.getLogger(__name__)

_UNREADABLE = "its text is hidden, damaged or too large"
_FEW_REVISIONS = 10  # so that their texts can wait in memory


@dataclass(frozen=True, slots=True)
class ExportedArticle:
    """An article of an export."""

    page_id: int
    title: str
    problem: str | None = None  # why its text was not stored
    has_history: bool = True
    redirects_to: str | None = None
    is_outdated: bool = False  # its newest text cannot be read, so an older one is stored
    first_title: str = ""  # before any move that a later export shows
    aliases: tuple[str, ...] = ()  # the titles asked for that redirect to it
    reviewed: int | None = None  # by its talk page, if that is in an export too
    digest: str = ""  # of its page, if that stood in one file and had few revisions

    @property
    def is_redirect(self) -> bool:
        return self.redirects_to is not None


def load_exports(
    store: Store,
    files: Sequence[Path],
    titles: Collection[str] | None,
    bots: Bots,
    stop: Budget,
    scorer: Scorer | None,
) -> list[ExportedArticle]:
    """Stores the articles with these titles, following redirects, or else all.

    Unchanged files are not read again, nor short unchanged articles stored again. `scorer` starts
    on each article once it is stored.
    """
    loaded = store.shelf("loaded exports", list[ExportedArticle])
    method = fingerprint(bots, code_fingerprint(__name__))
    version = f"{method} {fingerprint(list(map(identity, files)), titles and sorted(titles))}"
    stamp = loaded.stamps(["last"]).get("last")
    last = (loaded.get("last") if stamp and stamp.label.startswith(method) else None) or []
    stored = store.pages.revision_ids(article.page_id for article in last)
    if stamp and stamp.label == version and all(a.problem or a.page_id in stored for a in last):
        return last
    reusable = {a.digest: a for a in last if a.digest and a.page_id in stored}
    loaded.delete(["last"])
    if scorer:
        scorer.start()
    listed, targets = _read(store, files, titles, bots, stop, scorer, reusable)
    # A redirect's target may have gone by already, so those take a second reading.
    if titles and (further := set(targets.values()) - {*titles, *(a.title for a in listed)}):
        listed += _read(store, files, further, bots, stop, scorer, reusable)[0]
    aliases: dict[str, tuple[str, ...]] = {}
    for title, target in sorted(targets.items()):
        aliases[target] = (*aliases.get(target, ()), title)
    listed = [replace(a, aliases=aliases[a.title]) if a.title in aliases else a for a in listed]
    if not stop.stopped:
        loaded.put("last", listed, version)
    elif not listed:
        raise Failure("Stopped before any article was read.")
    return listed


def _read(
    store: Store,
    files: Sequence[Path],
    titles: Collection[str] | None,
    bots: Bots,
    stop: Budget,
    scorer: Scorer | None,
    reusable: Mapping[str, ExportedArticle],
) -> tuple[list[ExportedArticle], dict[str, str]]:
    """Stores the articles with these titles, and gives the target of each that redirects."""
    outdated = set(map(int, store.histories.contents.all_stamps()))
    found: dict[int, ExportedArticle] = {}
    targets: dict[str, str] = {}
    sightings, reviews = Sightings(), ReviewDates()

    def take(page: DumpPage) -> bool:
        earlier = found.get(page.page_id)
        # A draft keeps its title after a prefix, whichever export comes first.
        title = page.title.partition(":")[2] if page.namespace else page.title
        if titles is not None and title not in titles and not earlier:
            return False
        if page.namespace == TALK:
            reviews.read(page)
            return False
        if not page.is_article:
            if len(files) == 1 and not titles:
                return False
            revisions = []
            for revision, text in page.revisions:
                revisions.append(revision)
                if titles and not page.namespace and (target := redirect_target(text or "")):
                    targets[title] = target
            sightings.note(page, revisions)
            return False
        page, digest = _digested(page) if len(files) == 1 and not earlier else (page, "")
        if digest in reusable:
            found[page.page_id] = replace(reusable[digest], aliases=())
            return True
        if page.page_id in outdated and not earlier:
            store.forget([page.page_id])
        copied = copy_texts(store, page, bool(earlier))
        found[page.page_id] = replace(_load(store, copied, earlier, bots), digest=digest)
        if len(files) > 1:
            sightings.note(page, copied.revisions)
        return True

    for path in files:
        for page_ids in in_batches(store, path, take, stop):
            if scorer:
                scorer.begin([page_id for page_id in page_ids if not found[page_id].is_redirect])
    store.forget([page_id for page_id, page in found.items() if page.is_redirect])
    if titles:
        targets |= {page.title: page.redirects_to for page in found.values() if page.redirects_to}
    articles = [page for _, page in sorted(found.items()) if not page.is_redirect]
    listed = [page for page in articles if not sightings.is_gone(page.page_id, page.title)]
    if gone := len(articles) - len(listed):
        log.info("Left out, as a newer export shows them replaced or moved: %d.", gone)
    for page in listed:
        targets.pop(page.title, None)  # it was a redirect once, and is an article now
    return [replace(page, reviewed=reviews.of(page.title)) for page in listed], targets


def _digested(page: DumpPage) -> tuple[DumpPage, str]:
    """The page, still to be read, and a hash of it if it has few revisions."""
    first = list(islice(page.revisions, _FEW_REVISIONS + 1))
    revisions = [revision for revision, _ in first]  # each has its text's hash
    digest = fingerprint(page.page_id, page.title, revisions, page.parent_ids, page.lost_ids)
    unread = replace(page, revisions=chain(first, page.revisions))
    return unread, digest if len(first) <= _FEW_REVISIONS else ""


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
    redirect = redirect_target(newest.text)
    return ExportedArticle(
        page.page_id, newest.title, None, has_history, redirect, is_outdated, first_title
    )
