"""A named, typed key-value table: all that is kept between runs lies on one."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
import sqlalchemy as sql
import zstandard

from bot.common.batches import batched, batched_by_weight
from bot.common.durations import is_within
from bot.store.codec import decode, encode
from bot.store.database import Database
from bot.store.schema import MAX_KEY_LENGTH, PART_BYTES, entries

T = TypeVar("T")
Key = TypeVar("Key", str, int)

_KEYS_PER_QUERY = 500
_STREAM_BYTES = 8 << 20
_BATCH_BYTES = 32 << 20
_ON_SHELF = (entries.c.wiki == sql.bindparam("wiki"), entries.c.shelf == sql.bindparam("shelf"))
_NAMED = entries.c.name.in_(sql.bindparam("names", expanding=True))
_CONTENT = (
    sql.select(entries.c.name, entries.c.content)
    .where(*_ON_SHELF, _NAMED)
    .order_by(entries.c.name, entries.c.part)
)
_ALL_STAMPS = sql.select(entries.c.name, entries.c.saved, entries.c.size, entries.c.label).where(
    *_ON_SHELF, entries.c.part == 0
)
_STAMPS = _ALL_STAMPS.where(_NAMED)
_DELETE = sql.delete(entries).where(*_ON_SHELF, _NAMED)


class EntryStamp(NamedTuple):
    """What can be known of an entry without loading it."""

    saved: int
    size: int  # in bytes, compressed
    label: str


# By (wiki, shelf), then by key: the encoded value and its label, or None to delete it.
_Changes = dict[tuple[str, str], dict[str, tuple[bytes, str] | None]]


class Shelf(Generic[T]):
    """Values of one type, by page id or by a string of up to 500 characters. Thread-safe."""

    def __init__(self, database: Database, wiki: str, name: str, kind: type[T]) -> None:
        self._database, self._kind = database, kind
        self._place = {"wiki": wiki, "shelf": name}

    def get(self, key: str | int) -> T | None:
        return self.get_many([str(key)]).get(str(key))

    def get_many(self, keys: Iterable[Key]) -> dict[Key, T]:
        return {key: self.decode(blob) for key, blob in self.get_encoded(keys).items()}

    def get_encoded(self, keys: Iterable[Key]) -> dict[Key, bytes]:
        by_name = {str(key): key for key in keys}
        parts: dict[str, list[bytes]] = {}
        for name, content in self._select(_CONTENT, by_name):
            parts.setdefault(name, []).append(content)
        return {key: b"".join(parts[name]) for name, key in by_name.items() if name in parts}

    def current(self, labels: Mapping[Key, str]) -> dict[Key, bytes]:
        """The encoded values that were saved under these labels."""
        stamps = self.stamps(labels).items()
        return self.get_encoded(key for key, stamp in stamps if stamp.label == labels[key])

    def stream(self, keys: Iterable[Key]) -> Iterator[tuple[Key, T]]:
        """Yields these keys' entries in the order given, holding a few megabytes at a time."""
        for some in batched(keys, _KEYS_PER_QUERY):
            stamps = self.stamps(some)
            sizes = ((key, stamps[key].size) for key in some if key in stamps)
            for group in batched_by_weight(sizes, _STREAM_BYTES):
                for key, blob in self.get_encoded(group).items():
                    yield key, self.decode(blob)

    def decode(self, blob: bytes) -> T:
        try:
            return decode(blob, self._kind)
        except (zstandard.ZstdError, msgspec.DecodeError) as error:
            cause = f"an entry of {self._place['shelf']!r} is damaged ({error})"
            raise self._database.failure(cause) from error

    def stamps(self, keys: Iterable[Key]) -> dict[Key, EntryStamp]:
        by_name = {str(key): key for key in keys}
        return {by_name[name]: EntryStamp(*rest) for name, *rest in self._select(_STAMPS, by_name)}

    def all_stamps(self) -> dict[str, EntryStamp]:
        with self._database.transaction() as connection:
            rows = connection.execute(_ALL_STAMPS, self._place)
            return {name: EntryStamp(*rest) for name, *rest in rows}

    def put(self, key: str | int, value: T, label: str = "") -> None:
        self._change({str(key): (encode(value), label)})

    def put_many(self, values: Mapping[Key, T]) -> None:
        self._change({str(key): (encode(value), "") for key, value in values.items()})

    def delete(self, keys: Iterable[str | int]) -> None:
        self._change(dict.fromkeys(map(str, keys)))

    def expire(self, seconds: float, now: int) -> None:
        """Drops what was saved longer ago than this, or by a clock that was ahead."""
        stamps = self.all_stamps().items()
        self.delete(name for name, stamp in stamps if not is_within(stamp.saved, seconds, now))

    def trim(self, max_bytes: float = float("inf"), saved_before: float = 0) -> None:
        """Drops what has expired, and then the oldest entries until the rest fit."""
        dropped, total = [], 0
        for name, stamp in sorted(self.all_stamps().items(), key=lambda item: -item[1].saved):
            total += stamp.size
            if total > max_bytes or stamp.saved < saved_before:
                dropped.append(name)
        self.delete(dropped)

    def _select(self, query: sql.Executable, names: Iterable[str]) -> list[Any]:
        rows: list[Any] = []
        for group in batched(names, _KEYS_PER_QUERY):
            with self._database.transaction() as connection:
                rows += connection.execute(query, {**self._place, "names": group}).all()
        return rows

    def _change(self, changed: Mapping[str, tuple[bytes, str] | None]) -> None:
        if any(len(name) > MAX_KEY_LENGTH for name in changed):
            raise ValueError(f"a key is longer than {MAX_KEY_LENGTH} characters")
        place = (self._place["wiki"], self._place["shelf"])
        with batch(self._database):
            pending = self._database.pending
            pending.changes.setdefault(place, {}).update(changed)
            pending.size += sum(len(entry[0]) for entry in changed.values() if entry)
            if pending.size > _BATCH_BYTES:
                _write(self._database, pending.changes)
                pending.changes.clear()
                pending.size = 0


@contextmanager
def batch(database: Database) -> Iterator[None]:
    if getattr(database.pending, "changes", None) is not None:
        yield
        return
    changes: _Changes = {}
    database.pending.changes, database.pending.size = changes, 0
    try:
        yield
    finally:
        database.pending.changes = None
    _write(database, changes)


def _write(database: Database, changes: _Changes) -> None:
    if not any(changes.values()):
        return
    now = int(time.time())
    # Both databases know REPLACE, which lets two shards save the same entry at once.
    marks = ", ".join(["?" if database.is_sqlite else "%s"] * len(entries.columns))
    with database.transaction() as connection:
        for (wiki, shelf), changed in sorted(changes.items()):
            for names in batched(sorted(changed), _KEYS_PER_QUERY):
                connection.execute(_DELETE, {"wiki": wiki, "shelf": shelf, "names": names})
                rows = [
                    (wiki, shelf, name, part, now, len(blob), label, blob[at : at + PART_BYTES])
                    for name in names
                    for blob, label in filter(None, [changed[name]])
                    for part, at in enumerate(range(0, len(blob), PART_BYTES))
                ]
                if rows:
                    connection.exec_driver_sql(f"REPLACE INTO entries VALUES ({marks})", rows)
