"""What is kept about one wiki between runs."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, TypeVar, get_args

from bot.common.records import Page
from bot.store.database import Database
from bot.store.expansions import Expansions
from bot.store.histories import Histories
from bot.store.locks import exclusive
from bot.store.migrations import migrate
from bot.store.pages import Pages
from bot.store.shelf import Shelf, batch

T = TypeVar("T")
# What is worked out from an article, kept by page id. It can always be worked out again.
ResultName = Literal["links", "attributions", "prepared", "summaries"]
# What is looked up about an article, kept by page id for as long as the article is.
LookupName = Literal["views", "shared classes", "reviews", "living people", "wikidata items"]


class Store:
    def __init__(self, database: Database, wiki: str) -> None:
        self.database, self.wiki = database, wiki
        self.pages = Pages(self.shelf("pages", Page))
        self.histories = Histories(database, wiki)
        self.expansions = Expansions(database, wiki)

    def shelf(self, name: str, kind: type[T]) -> Shelf[T]:
        return Shelf(self.database, self.wiki, name, kind)

    def forget(self, page_ids: Sequence[int]) -> None:
        with self.batch():
            self.pages.delete(page_ids)
            self.histories.delete(page_ids)
            self.expansions.delete(page_ids)
            for name in get_args(LookupName):
                self.shelf(name, object).delete(page_ids)

    def lookups(self, name: LookupName, kind: type[T]) -> Shelf[T]:
        return self.shelf(name, kind)

    def results(self, name: ResultName, kind: type[T]) -> Shelf[T]:
        return self.shelf(name, kind)

    def forget_results(self, page_ids: Collection[int | str]) -> None:
        with self.batch():
            for name in get_args(ResultName):
                self.shelf(name, object).delete(page_ids)

    def forget_orphaned_results(self) -> None:
        """Deletes the results of articles whose text has left the store."""
        scored = self.results("summaries", object).all_stamps()
        self.forget_results(scored.keys() - self.pages.shelf.all_stamps().keys())

    def batch(self) -> AbstractContextManager[None]:
        """Saves this thread's writes together at the end. Reads do not see them until then.

        A batch that passes 32 MiB is saved in steps, in order, so write a record after its parts.
        """
        return batch(self.database)


@contextmanager
def open_store(location: str, wiki: str, shard_number: int | None = None) -> Iterator[Store]:
    """`location` is a folder or a database URL. No other process can open it meanwhile."""
    database = Database(location)
    try:
        with exclusive(database, shard_number):
            migrate(database)
            yield Store(database, wiki)
    finally:
        database.engine.dispose()
