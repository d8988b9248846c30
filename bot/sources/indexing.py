"""Build an index of statements: one SQLite file with an FTS5 table.

Each term is indexed joined to a term of its statement's subject ("peru:lima"). Such a pair is
rare even when both words are common, so a look-up reads a few rows, however large the index.
"""

import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import fields
from itertools import groupby
from operator import attrgetter, itemgetter
from pathlib import Path

import msgspec

from bot.analysis.facts.matching import anchor
from bot.analysis.facts.matters import stated_matters
from bot.analysis.facts.model import Statement
from bot.analysis.facts.reading import read
from bot.common.batches import batched
from bot.common.errors import Failure, UsageError
from bot.common.progress import track
from bot.common.scratch import scratch_folder
from bot.sources.factfile import read_fact_file
from bot.sources.filenames import readable

# Raise it whenever normalising changes: an older index would miss matches without a sign.
FORMAT = 2
APPLICATION_ID = int.from_bytes(b"wpqf")

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE about (format INTEGER, digest TEXT, origin TEXT);
CREATE TABLE files (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE statements (
    id INTEGER PRIMARY KEY, file INTEGER,
    arg1 TEXT, relation TEXT, arg2 TEXT, context TEXT, topic TEXT, occurrences INTEGER,
    sentence TEXT, url TEXT
);
CREATE VIRTUAL TABLE keys USING fts5(
    key, content='', detail=none, columnsize=0, tokenize="ascii tokenchars ':=+.-'"
);
INSERT INTO keys (keys, rank) VALUES ('hashsize', 64000000);
INSERT INTO keys (keys, rank) VALUES ('automerge', 0);
INSERT INTO keys (keys, rank) VALUES ('crisismerge', 200);
"""
_BATCH_ROWS = 2000
_COLUMNS = attrgetter(*(field.name for field in fields(Statement)))


def pair_key(subject_term: str, term: str) -> str:
    return f"{subject_term}:{term}"


def is_index(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        header = file.read(72)
    # SQLite's file format puts the application's id at byte 68.
    return header.startswith(b"SQLite format 3\0") and header[68:] == APPLICATION_ID.to_bytes(4)


def connect(path: Path) -> sqlite3.Connection:
    # An index is only ever replaced whole, so readers need no locks, which are slow on NFS.
    address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
    return sqlite3.connect(address, uri=True, check_same_thread=False)


def files_of(path: Path) -> list[Path]:
    if not path.exists():
        raise UsageError(f"Cannot read {path}: no such file or folder.")
    if not path.is_dir():
        return [path]
    from bot.sources.folder import documents

    return documents(path)


def build_index(inputs: Sequence[Path], output: Path, origin: str = "") -> int:
    """Index the inputs and count their statements. Only a complete index replaces `output`."""
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        with scratch_folder(output.parent) as folder:
            draft = folder / "index"
            with closing(sqlite3.connect(draft)) as database:
                count = _fill(database, inputs, origin)
            draft.replace(output)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"Cannot build the index {output}: {error}.") from error
    return count


def _fill(database: sqlite3.Connection, inputs: Sequence[Path], origin: str) -> int:
    database.executescript(_SCHEMA)
    digest, count = hashlib.sha256(), 0
    with track("Indexing facts", None) as advance:
        for file, (name, statements) in enumerate(_readers(inputs)):
            database.execute("INSERT INTO files VALUES (?, ?)", (file, name))
            for batch in batched(statements, _BATCH_ROWS):
                _insert(database, file, list(enumerate(batch, count)))
                digest.update(msgspec.msgpack.encode((name, batch)))
                count += len(batch)
                advance(len(batch))
    database.execute("INSERT INTO keys (keys) VALUES ('optimize')")
    database.execute("INSERT INTO about VALUES (?, ?, ?)", (FORMAT, digest.hexdigest(), origin))
    database.commit()
    return count


def _readers(inputs: Sequence[Path]) -> Iterator[tuple[str, Iterable[Statement]]]:
    for path, files in [(path, files_of(path)) for path in inputs]:
        if path.is_dir():
            from bot.sources.folder import read_document

            yield from ((readable(file.name), read_document(file)) for file in files)
        elif is_index(path):
            yield from _indexed(path)
        else:
            yield readable(path.name), read_fact_file(path)


def _indexed(path: Path) -> Iterator[tuple[str, Iterable[Statement]]]:
    """The statements of an index, by the columns that every format has had."""
    with closing(connect(path)) as database:
        rows = database.execute(
            "SELECT name, arg1, relation, arg2, context, topic, occurrences "
            "FROM statements JOIN files ON files.id = file ORDER BY statements.id"
        )
        for name, group in groupby(rows, itemgetter(0)):
            yield name, (Statement(*row[1:]) for row in group)


def _insert(database: sqlite3.Connection, file: int, rows: list[tuple[int, Statement]]) -> None:
    database.executemany(
        "INSERT INTO statements VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ((number, file, *_COLUMNS(s)) for number, s in rows),
    )
    database.executemany(
        "INSERT INTO keys (rowid, key) VALUES (?, ?)",
        ((number, _keys(statement)) for number, statement in rows),
    )


def _keys(statement: Statement) -> str:
    reading = read(statement, statement.topic)
    if not reading.is_complete:
        return ""
    subject_term = anchor(reading)
    pairs = [pair_key(subject_term, term) for term in reading.terms]
    return " ".join((*pairs, *stated_matters(reading)))
