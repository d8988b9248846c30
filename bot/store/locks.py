"""One writer at a time. The system drops these locks when their process dies."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import filelock
import sqlalchemy as sql

from bot.common.durations import DAY
from bot.store.database import Database, StoreError

MAX_SHARDS = 64
_GRACE_SECONDS = 2  # for the workers of a killed run to notice, and end
_YEAR = 365 * DAY


@contextmanager
def exclusive(database: Database, shard_number: int | None) -> Iterator[None]:
    """Holds the store. On MariaDB, different shards may run together, but no whole run."""
    in_use = StoreError(
        f"Another process is using the store {database.name}. "
        "Wait for it to finish, or give another --state."
    )
    if database.is_sqlite:
        try:
            held = filelock.FileLock(f"{database.name}.lock").acquire(timeout=_GRACE_SECONDS)
        except filelock.Timeout:
            raise in_use from None
        except OSError as error:
            raise database.failure(str(error.strerror)) from error
        with held:
            yield
        return
    holder = os.getpid()

    # The locks live on this process's one connection, so a new connection takes them again.
    @sql.event.listens_for(database.engine, "connect")
    def take_locks(connection: Any, _record: object) -> None:
        if os.getpid() != holder:
            return  # a worker
        with connection.cursor() as cursor:
            cursor.execute(f"SET SESSION wait_timeout = {_YEAR}")
            for slot in [shard_number] if shard_number else range(1, MAX_SHARDS + 1):
                name = f"{database.url.database}/{slot}"
                cursor.execute("SELECT GET_LOCK(%s, %s)", (name, _GRACE_SECONDS))
                if cursor.fetchone() != (1,):
                    connection.close()
                    raise in_use

    with database.transaction():
        pass  # connects
    yield


@contextmanager
def one_shard_at_a_time(database: Database) -> Iterator[None]:
    """Waits for any other shard to leave this block. SQLite has only ever one process."""
    if database.is_sqlite:
        yield
        return
    name = f"{database.url.database}/alone"
    with database.transaction() as connection:
        connection.execute(sql.select(sql.func.get_lock(name, DAY)))
    yield
    with database.transaction() as connection:  # after a failure, closing the store frees it
        connection.execute(sql.select(sql.func.release_lock(name)))
