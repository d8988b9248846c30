"""Fills the store from XML exports: as the only source, or to spare a first crawl by API."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from bot.budget import Budget
from bot.dumps.files import identity, page_range
from bot.dumps.reader import DumpPage, is_redirect, read_pages
from bot.errors import Failure, Skipped
from bot.fingerprints import code_fingerprint, fingerprint
from bot.history.editors import Bots
from bot.history.selection import MAX_REVISIONS, select
from bot.progress import track
from bot.records import Page, Revision
from bot.store.store import Store

_PAGES_PER_BATCH = 200


@dataclass(frozen=True, slots=True)
class Listed:
    """An article of an export."""

    page_id: int
    title: str
    problem: str | None = None  # why its text was not stored
    has_history: bool = True


@dataclass(frozen=True, slots=True)
class _Copied:
    page: DumpPage
    revisions: list[Revision]
    newest: Page | None  # with the newest text that can be read

    @property
    def lacks_parents(self) -> bool:
        return bool(self.page.parent_ids - {0, *(r.revision_id for r in self.revisions)})


def load_exports(
    store: Store,
    files: Sequence[Path],
    titles: Sequence[str] | None,
    bots: Bots,
    stop: Budget,
    on_stored: Callable[[list[int]], None],
) -> list[Listed]:
    """Stores the articles with these titles, or all. Unchanged files are not read again."""
    loaded = store.shelf("loaded exports", list[Listed])
    inputs = (list(map(identity, files)), titles and sorted(titles), bots)
    version = fingerprint(*inputs, code_fingerprint("dumps", "history"))
    stamp = loaded.stamps(["last"]).get("last")
    if stamp and stamp.label == version:
        listed = loaded.get("last") or []
        stored_ids = [article.page_id for article in listed if not article.problem]
        if len(store.pages.versions(stored_ids)) == len(stored_ids):
            return listed
    loaded.delete(["last"])

    wanted = None if titles is None else set(titles)
    outdated = set(map(int, store.histories.contents.all_stamps()))
    found: dict[int, Listed] = {}
    redirects: set[int] = set()

    def load(page: DumpPage) -> None:
        earlier = found.get(page.page_id)
        if page.page_id in outdated and not earlier:
            store.histories.delete([page.page_id])
        copied = _copy(store, page, merge=earlier is not None)
        if earlier and earlier.title != page.title and not _shares_revisions(store, copied):
            raise Failure(
                f"Page id {page.page_id} is {earlier.title!r} in one export and {page.title!r} in "
                "another, so they are not from one wiki. Run them one at a time."
            )
        whole = earlier is not None or len(copied.revisions) > 1 or not copied.lacks_parents
        known = store.histories.revisions.get(page.page_id) if earlier else None
        _save(store, copied, known or [], bots, complete=whole)
        newest = _save_if_newer(
            store, copied.newest, store.pages.get(page.page_id) if earlier else None
        )
        if newest is None:
            found[page.page_id] = Listed(
                page.page_id, page.title, "its text is hidden, damaged or too large"
            )
            return
        found[page.page_id] = Listed(page.page_id, newest.title, has_history=whole)
        (redirects.add if is_redirect(newest.text) else redirects.discard)(page.page_id)

    def is_wanted(page: DumpPage) -> bool:
        return wanted is None or page.title in wanted or page.page_id in found

    for path in files:
        for page_ids in _in_batches(store, path, is_wanted, load, stop):
            on_stored([page_id for page_id in page_ids if page_id not in redirects])
    store.forget(sorted(redirects))
    listed = [article for page_id, article in sorted(found.items()) if page_id not in redirects]
    if not stop.stopped:
        loaded.put("last", listed, version)
    return listed


def seed_from_exports(
    store: Store, files: Sequence[Path], page_ids: Iterable[int], bots: Bots, stop: Budget
) -> None:
    """Reads only the files that can hold a history which has not come from the wiki itself."""
    searched = store.shelf("searched exports", list[int])
    ordered = sorted(page_ids)
    heads = store.histories.heads
    for path in files:
        span, name = page_range(path), fingerprint(identity(path))
        in_file = ordered[bisect_left(ordered, span.start) : bisect_left(ordered, span.stop)]
        done = set(searched.get(name) or [])
        done.update(page_id for page_id, head in heads.get_many(in_file).items() if head.checked)
        wanted = set(in_file) - done
        if wanted and not stop.stopped:
            _seed(store, path, wanted, bots, stop)
            if not stop.stopped:
                searched.put(name, sorted({*(searched.get(name) or []), *wanted}))


def _seed(store: Store, path: Path, wanted: set[int], bots: Bots, stop: Budget) -> None:
    begun = store.histories.contents.stamps(wanted)
    with_text = store.pages.versions(wanted)

    def seed(page: DumpPage) -> None:
        copied = _copy(store, page, merge=page.page_id in begun)
        known = store.histories.revisions.get(page.page_id) if page.page_id in begun else None
        # Exports are known to lose revisions and texts. The API then lists the history afresh.
        sound = not copied.lacks_parents and all(r.sha1 and r.size for r in copied.revisions)
        _save(store, copied, known or [], bots, complete=sound and not known)
        stored = store.pages.get(page.page_id) if page.page_id in with_text else None
        _save_if_newer(store, copied.newest, stored)

    for page_ids in _in_batches(store, path, lambda page: page.page_id in wanted, seed, stop):
        _drop_unneeded_texts(store, page_ids, bots)


def _in_batches(
    store: Store,
    path: Path,
    is_wanted: Callable[[DumpPage], bool],
    handle: Callable[[DumpPage], None],
    stop: Budget,
) -> Iterator[list[int]]:
    """Hands over each wanted article, and yields the ids of each batch once it is saved."""
    pages = read_pages(path)
    page = next(pages, None)
    with track(f"Reading {path.name}", None) as advance:
        while page and not stop.stopped:
            handled: list[int] = []
            with store.batch():
                # A page that comes twice must find its first part saved.
                while page and len(handled) < _PAGES_PER_BATCH and page.page_id not in handled:
                    if page.namespace == 0 and not page.redirect and is_wanted(page):
                        handle(page)
                        handled.append(page.page_id)
                    advance()
                    page = None if stop.stopped else next(pages, None)
            yield handled


def _copy(store: Store, page: DumpPage, merge: bool) -> _Copied:
    """Stores each distinct text: which ones count is not known until the history ends."""
    revisions: list[Revision] = []
    newest: Page | None = None
    stored = store.histories.stored_hashes(page.page_id) if merge else set()

    def new_texts() -> Iterator[tuple[str, str]]:
        nonlocal newest
        for revision, text in islice(page.revisions, MAX_REVISIONS + 1):
            revisions.append(revision)
            if text is None or revision.sha1 is None:
                continue
            if not newest or (revision.timestamp, revision.revision_id) > _age(newest):
                newest = Page(
                    page.page_id, page.title, revision.revision_id, revision.timestamp, text
                )
            if revision.sha1 not in stored:
                stored.add(revision.sha1)
                yield revision.sha1, text

    write = store.histories.add_texts if merge else store.histories.write_texts
    write(page.page_id, new_texts())
    return _Copied(page, revisions, newest)


def _save(store: Store, copied: _Copied, known: list[Revision], bots: Bots, complete: bool) -> None:
    page_id = copied.page.page_id
    head = store.histories.save_revisions(page_id, [*known, *copied.revisions], checked=0)
    if complete:
        store.histories.mark_complete(page_id, head, bots)


def _save_if_newer(store: Store, page: Page | None, stored: Page | None) -> Page | None:
    if page is None or (stored and _age(stored) >= _age(page)):
        return stored
    store.pages.save(page)
    return page


def _shares_revisions(store: Store, copied: _Copied) -> bool:
    known = store.histories.revisions.get(copied.page.page_id) or []
    return not set(known).isdisjoint(copied.revisions) or any(
        revision.revision_id in copied.page.parent_ids for revision in known
    )


def _drop_unneeded_texts(store: Store, page_ids: list[int], bots: Bots) -> None:
    with store.batch():
        for page_id in page_ids:
            try:
                needed = select(store.histories.revisions.get(page_id) or [], bots).needed
            except Skipped:
                needed = ()
            store.histories.keep_texts(page_id, {revision.sha1 for revision in needed})


def _age(page: Page) -> tuple[int, int]:
    return page.timestamp, page.revision_id
