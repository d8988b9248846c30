"""The connection to SQLite or MariaDB, with its failures put in plain words."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql

from bot.common.errors import Failure, UsageError
from bot.store.schema import FORMAT_VERSION, metadata, store_format

_BUSY_SECONDS = 120
_CONNECT_SECONDS = 10


class StoreError(Failure):
    """The store cannot be used, so going on with another article or project is pointless."""


class Database:
    def __init__(self, location: str) -> None:
        self.location = location
        self.url = _url(location)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.name = (
            self.url.database if self.is_sqlite else f"{self.url.database} on {self.url.host}"
        )
        self.engine = _sqlite(self.url) if self.is_sqlite else _mariadb(self.url)
        self.pending = threading.local()  # the writes of each thread's open batch
        self._process = os.getpid()

    def __reduce__(self) -> tuple[type["Database"], tuple[str]]:
        return Database, (self.location,)  # a spawned worker connects for itself

    @contextmanager
    def transaction(self) -> Iterator[sql.Connection]:
        if self._process != os.getpid():  # a forked worker must not share its parent's connections
            self._process = os.getpid()
            self.engine.dispose(close=False)
        try:
            with self.engine.begin() as connection:
                yield connection
        except sql.exc.DBAPIError as error:
            raise self.failure(str(error.orig)) from error

    def failure(self, cause: str) -> StoreError:
        if "is full" in cause or "disk I/O" in cause:
            advice = "Free some disk space and run again; what was stored is safe."
        elif "malformed" in cause or "not a database" in cause or "damaged" in cause:
            advice = "It is damaged: restore a backup, or move it aside to crawl afresh."
        elif "Unknown database" in cause:
            advice = "Create that database first."
        elif "max_user_connections" in cause:
            advice = "Run fewer jobs at once, or give each fewer `workers`."
        elif "Lost connection" in cause or "Can't connect" in cause or "gone away" in cause:
            advice = "Check --state, and that the server is up. What was stored is safe."
        else:
            advice = "Check --state."
        return StoreError(f"Cannot use the store {self.name}: {cause}. {advice}")

    def prepare(self) -> int:
        """Makes the tables of a new store. Gives the format, unless it is too new to be read."""
        with self.transaction() as connection:
            made = sql.inspect(connection).has_table(store_format.name)
            version = connection.scalar(sql.select(store_format.c.version)) if made else None
            if version is None:
                for table in metadata.sorted_tables:
                    connection.execute(sql.schema.CreateTable(table, if_not_exists=True))
                connection.execute(sql.text(f"REPLACE INTO store_format VALUES ({FORMAT_VERSION})"))
            elif version > FORMAT_VERSION:
                raise StoreError(
                    f"The store {self.name} has format {version}, from a newer version; this one "
                    f"reads up to {FORMAT_VERSION}. Upgrade wikiproject-quality."
                )
        return int(version or FORMAT_VERSION)


def _url(location: str) -> sql.URL:
    if "://" not in location:
        file = Path(location).expanduser().absolute() / "store.sqlite"
        return sql.URL.create("sqlite", database=str(file))
    advice = "--state takes a folder, or a URL like mariadb://USER:PASSWORD@HOST/DATABASE."
    try:
        url = sql.make_url(location)
    except (sql.exc.ArgumentError, ValueError):
        raise UsageError(advice) from None  # the cause would show the password
    if not url.database or url.get_backend_name() not in ("sqlite", "mysql", "mariadb"):
        raise UsageError(advice)
    if url.get_backend_name() == "sqlite":
        return url
    return url.set(
        drivername="mysql+pymysql",
        username=url.username or os.environ.get("TOOL_TOOLSDB_USER"),
        password=url.password or os.environ.get("TOOL_TOOLSDB_PASSWORD"),
    ).update_query_dict({"charset": "utf8mb4"})


def _sqlite(url: sql.URL) -> sql.Engine:
    folder = Path(url.database or "").parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot make the store's folder {folder}: {error.strerror}.") from error
    engine = sql.create_engine(url, connect_args={"timeout": _BUSY_SECONDS})

    @sql.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # No WAL: it needs shared memory, which a tool's home on NFS cannot give.
        connection.execute("PRAGMA secure_delete = ON")  # hidden text must leave the file too

    return engine


def _mariadb(url: sql.URL) -> sql.Engine:
    return sql.create_engine(
        url,
        # ToolsDB allows a tool 20 connections, so each process has one, and its threads take turns.
        pool_size=1,
        max_overflow=0,
        pool_timeout=None,
        pool_pre_ping=True,  # ToolsDB drops idle connections
        isolation_level="READ COMMITTED",  # no gap locks for shards to deadlock on
        connect_args={"connect_timeout": _CONNECT_SECONDS},
    )
