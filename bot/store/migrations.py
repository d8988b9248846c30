"""Brings a store that an earlier release wrote up to today's format.

A step can be cut short and run again: the version is raised only once it is done.
"""

import logging
from collections.abc import Callable

import sqlalchemy as sql

from bot.common.batches import batched
from bot.store.database import Database
from bot.store.locks import one_shard_at_a_time
from bot.store.schema import FORMAT_VERSION, entries, store_format
from bot.store.shelf import Shelf

log = logging.getLogger(__name__)

_DELETED_AT_ONCE = 1000  # a shared server should see no huge transaction


def migrate(database: Database) -> None:
    with one_shard_at_a_time(database):
        for version in range(database.prepare(), FORMAT_VERSION):
            log.info("Upgrading the store from format %d.", version)
            _STEPS[version](database)
            with database.transaction() as connection:
                connection.execute(sql.update(store_format).values(version=version + 1))


def _drop_cached_results(database: Database) -> None:
    """Format 2 keeps no parsed texts, and the other results have new shapes."""
    with database.transaction() as connection:
        wikis = connection.scalars(sql.select(entries.c.wiki).distinct()).all()
    for wiki in wikis:
        for name in ("summaries", "readings", "links", "attributions", "prepared"):
            shelf = Shelf(database, wiki, name, object)
            for keys in batched(shelf.all_stamps(), _DELETED_AT_ONCE):
                shelf.delete(keys)


_STEPS: dict[int, Callable[[Database], None]] = {1: _drop_cached_results}
