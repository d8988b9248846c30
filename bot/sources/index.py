"""An index of statements, as a source."""

import os
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from bot.analysis.facts.matching import essentials, matches
from bot.analysis.facts.matters import claimed_matters, subject_key
from bot.analysis.facts.model import Answer, CheckedFact, Evidence, Fact, Matching, Statement
from bot.analysis.facts.reading import NormalisedFact, read
from bot.analysis.facts.subject import subject_name
from bot.analysis.facts.terms import phrase
from bot.common.errors import UsageError
from bot.sources.indexing import APPLICATION_ID, FORMAT, pair_key

_CANDIDATES = """
SELECT name, arg1, relation, arg2, context, topic, occurrences
FROM keys JOIN statements ON statements.id = keys.rowid JOIN files ON files.id = file
WHERE keys MATCH ? ORDER BY keys.rowid
"""
_KEYS_PER_SUBJECT = 3  # more would narrow the search no further, and each is a disk seek


@dataclass(frozen=True, slots=True)
class FactIndex:
    """An index on disk. It holds no connection, so it can be sent to another process."""

    path: Path
    digest: str  # of its statements
    origin: str  # identifies the files that it was built from

    def fingerprints(self, page_ids: Iterable[int]) -> dict[int, str]:
        return dict.fromkeys(page_ids, self.digest)

    def consult(
        self, page_id: int, title: str, facts: Sequence[Fact], matching: Matching
    ) -> Answer:
        topic = subject_name(title)
        try:
            database = _connection(self, os.getpid())
            checked = tuple(_check(database, fact, read(fact, topic), matching) for fact in facts)
            return Answer(_has_any(database, [subject_key(phrase(topic).terms)]), checked)
        except sqlite3.Error as error:
            return Answer(unavailable=f"a fact index could not be read ({error})")


def is_index(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        header = file.read(72)
    # SQLite's file format puts the application's id at byte 68.
    return header.startswith(b"SQLite format 3\0") and header[68:] == APPLICATION_ID.to_bytes(4)


def open_index(path: Path) -> FactIndex:
    advice = "Build it again with `wpq index`."
    try:
        with closing(_connect(path)) as database:
            about = database.execute("SELECT format, digest, origin FROM about").fetchone()
    except sqlite3.Error as error:
        raise UsageError(f"{path} is not a readable fact index ({error}). {advice}") from error
    if about is None or about[0] != FORMAT:
        raise UsageError(f"{path} was built by another version of this program. {advice}")
    return FactIndex(path.resolve(), *about[1:])


def _connect(path: Path) -> sqlite3.Connection:
    # An index is only ever replaced whole, so readers need no locks, which are slow on NFS.
    address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
    return sqlite3.connect(address, uri=True, check_same_thread=False)


@lru_cache(maxsize=64)
def _connection(index: FactIndex, process_id: int) -> sqlite3.Connection:
    """One for each process, because a connection must not cross a fork."""
    return _connect(index.path)


def _check(
    database: sqlite3.Connection, fact: Fact, reading: NormalisedFact, matching: Matching
) -> CheckedFact:
    if not reading.is_complete:
        return CheckedFact(fact, False, ())
    evidence = []
    for name, *columns in database.execute(_CANDIDATES, (_query(reading),)):
        statement = Statement(*columns)
        if matches(reading, read(statement, statement.topic), matching):
            evidence.append(Evidence(name, statement.text, statement.occurrences))
    checkable = bool(evidence) or _has_any(database, claimed_matters(reading))
    return CheckedFact(fact, checkable, tuple(evidence))


def _query(fact: NormalisedFact) -> str:
    """Finds every statement that could match: its anchor is a term of the fact or its article."""
    longest_first = sorted(essentials(fact), key=lambda term: (-len(term), term))
    alternatives = []
    for subject_term in fact.core.union(fact.topic.terms):
        terms = [term for term in longest_first if term != subject_term] or [subject_term]
        keys = (f'"{pair_key(subject_term, term)}"' for term in terms[:_KEYS_PER_SUBJECT])
        alternatives.append(" ".join(keys))
    return " OR ".join(alternatives)


def _has_any(database: sqlite3.Connection, keys: Iterable[str]) -> bool:
    query = " OR ".join(f'"{key}"' for key in keys)
    found = database.execute("SELECT rowid FROM keys WHERE keys MATCH ? LIMIT 1", (query,))
    return found.fetchone() is not None
