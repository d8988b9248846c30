"""One writer at a time. The system drops these locks when their process dies."""

from collections.abc import Iterator
from contextlib import contextmanager

import filelock
import sqlalchemy as sql

from bot.common.durations import DAY
from bot.store.database import Database, StoreError

MAX_SHARDS = 64
_GRACE_SECONDS = 2  # for the workers of a killed run to notice, and end
_YEAR = 365 * DAY


@contextmanager
def exclusive(database: Database, shard_number: int | None) -> Iterator[None]:
    """Locks the store. On MariaDB, different shards may run together, but none with a whole run."""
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
    try:
        connection = database.engine.connect()
    except sql.exc.DBAPIError as error:
        raise database.failure(str(error.orig)) from error
    with connection:
        connection.detach()  # so that leaving closes it, and frees its locks
        connection.execute(sql.text(f"SET SESSION wait_timeout = {_YEAR}"))
        for slot in [shard_number] if shard_number else range(1, MAX_SHARDS + 1):
            if not connection.scalar(
                sql.select(sql.func.get_lock(f"{database.url.database}/{slot}", _GRACE_SECONDS))
            ):
                raise in_use
        yield
