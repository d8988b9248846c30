"""Asks the wiki, just before something is shown, whether it has been hidden since it was read.

Suppression is in no public log, so there is no other way to know.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from bot.common.batches import batched
from bot.common.records import Revision
from bot.store.store import Store
from bot.sync.deletions import forget_deleted, forget_hidden
from bot.wiki.client import Client
from bot.wiki.model import ARTICLE
from bot.wiki.revisions import read_parents


class Visibility:
    """Each method raises WikiError if the wiki does not answer: nothing is taken on trust."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.with_hidden_parts: dict[int, list[Revision]] = defaultdict(list)  # by page id
        self.deleted: list[int] = []  # page ids

    def names(self, revision_ids: Collection[int]) -> dict[int, str]:
        """The editor's present name, for each of these revisions that still shows one."""
        return {r.revision_id: r.editor.name for r in self._read(revision_ids) if r.editor}

    def hidden_texts(self, revision_ids: Collection[int]) -> set[int]:
        """Those of these revisions whose text is now hidden or deleted."""
        return set(revision_ids) - {r.revision_id for r in self._read(revision_ids) if r.sha1}

    def titles(self, page_ids: Collection[int]) -> dict[int, str]:
        """The present title of each of these pages that is still an article."""
        replies = self.client.query_each("pageids", sorted(page_ids))
        pages = [page for reply in replies for page in reply.get("pages", [])]
        self.deleted += [page["pageid"] for page in pages if page.get("missing")]
        return {page["pageid"]: page["title"] for page in pages if page.get("ns") == ARTICLE}

    def _read(self, revision_ids: Collection[int]) -> Iterator[Revision]:
        for some in batched(sorted(revision_ids), self.client.batch_size):
            for child in read_parents(self.client, some):
                revision = child.revision
                if revision.editor is None or revision.sha1 is None:
                    self.with_hidden_parts[child.page_id].append(revision)
                yield revision


@contextmanager
def checking_visibility(client: Client, store: Store) -> Iterator[Visibility]:
    """Whatever is found to be hidden leaves the store at the end, when the outputs are made."""
    visibility = Visibility(client)
    try:
        yield visibility
    finally:
        forget_deleted(store, visibility.deleted)
        for page_id, revisions in visibility.with_hidden_parts.items():
            if set(revisions) <= set(store.histories.revisions.get(page_id) or ()):
                continue  # the store knows already
            texts = {revision.revision_id for revision in revisions if revision.sha1 is None}
            names = {revision.revision_id for revision in revisions if revision.editor is None}
            forget_hidden(store, page_id, texts, names)
